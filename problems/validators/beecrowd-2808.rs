//! One pair of squares, in small letters.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    common::chess_squares::<2>(input)
}
