//! One square, counted from 0.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.ints([0..=7, 0..=7])?;
    Ok(())
}
