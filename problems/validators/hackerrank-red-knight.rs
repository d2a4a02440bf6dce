//! A side, and two different squares.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let side = input.int(5..=200)?;
    let ends = &input.table(1, 4, 0..=side - 1)?[0];
    input.require(ends[..2] != ends[2..], "two different squares")
}
