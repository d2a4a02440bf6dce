//! One case or more, each with one knight and k pawns that it can reach.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    loop {
        let [rows, cols, count] = input.ints([1..=100, 1..=100, 1..=15])?;
        let grid = input.grid(rows, cols, ".#CP")?;
        let (knights, pawns) = (common::find(&grid, 'C'), common::find(&grid, 'P'));
        input.require(knights.len() == 1 && pawns.len() as i64 == count, "one C, and k of P")?;
        let is_open = |square| common::cell(&grid, square).is_some_and(|letter| letter != '#');
        let reached = common::reached(knights[0], is_open);
        input.require(pawns.iter().all(|pawn| reached.contains(pawn)), "every pawn in reach")?;
        if input.takes("0 0 0") {
            return Ok(());
        }
    }
}
