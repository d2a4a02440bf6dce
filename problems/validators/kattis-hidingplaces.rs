//! The count of cases, and a square for each.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(1..=64)? {
        common::chess_squares::<1>(input)?;
    }
    Ok(())
}
