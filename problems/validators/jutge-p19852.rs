//! One pair or more.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    loop {
        input.ints([1..=4, 1..=1_000_000_000_000_000])?;
        if input.is_done() {
            return Ok(());
        }
    }
}
