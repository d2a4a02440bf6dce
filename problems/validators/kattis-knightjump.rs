//! A board with one knight.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let side = input.int(1..=100)?;
    let grid = input.grid(side, side, ".#K")?;
    input.require(common::find(&grid, 'K').len() == 1, "one K")
}
