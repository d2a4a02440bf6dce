//! One number.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.int(1..=1000)?;
    Ok(())
}
