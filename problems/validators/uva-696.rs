//! One board or more, with no side of 0.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    loop {
        input.ints([1..=500, 1..=500])?;
        if input.takes("0 0") {
            return Ok(());
        }
    }
}
