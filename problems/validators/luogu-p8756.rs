//! Three numbers.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.ints([1..=6, 1..=100, 1..=20])?;
    Ok(())
}
