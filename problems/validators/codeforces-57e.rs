//! The removed squares differ, and the start is not one of them.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [_, count] = input.ints([0..=common::BILLION * common::BILLION, 0..=440])?;
    let removed = common::different_squares(input, count, -10..=10, -10..=10)?;
    input.require(!removed.contains(&(0, 0)), "(0, 0) not to be removed")
}
