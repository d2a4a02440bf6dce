//! Knights on different squares.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [side, knights] = input.ints([1..=common::BILLION, 1..=200_000])?;
    common::different_squares(input, knights, 1..=side, 1..=side)?;
    Ok(())
}
