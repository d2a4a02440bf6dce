//! The count of cases, and a pair for each.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(1..=20)? {
        input.ints([2..=12, 1..=1_000_000_000])?;
    }
    Ok(())
}
