//! Two numbers.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.table(1, 2, 1..=1_000_000)?;
    Ok(())
}
