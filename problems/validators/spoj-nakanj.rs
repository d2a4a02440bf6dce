//! The count of pairs, and the pairs.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(1..=4096)? {
        common::chess_squares::<2>(input)?;
    }
    Ok(())
}
