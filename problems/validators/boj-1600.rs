//! A grid whose first and last squares are free.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.int(0..=30)?;
    let [cols, rows] = input.ints([1..=200, 1..=200])?;
    let grid = input.table(rows, cols, 0..=1)?;
    let ends = [grid[0][0], grid[rows as usize - 1][cols as usize - 1]];
    input.require(ends == [0, 0], "the first and the last square to be free")
}
