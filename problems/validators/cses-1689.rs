//! One square, counted from 1.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.ints([1..=8, 1..=8])?;
    Ok(())
}
