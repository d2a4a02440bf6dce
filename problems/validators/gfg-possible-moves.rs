//! A board, and a square on it.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [rows, cols] = input.ints([1..=1000, 1..=1000])?;
    input.table(rows, cols, 0..=1)?;
    input.ints([0..=rows - 1, 0..=cols - 1])?;
    Ok(())
}
