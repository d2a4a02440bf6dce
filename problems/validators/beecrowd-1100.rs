//! One pair of squares or more.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    loop {
        common::chess_squares::<2>(input)?;
        if input.is_done() {
            return Ok(());
        }
    }
}
