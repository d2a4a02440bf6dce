//! Two squares, a line each.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.table(2, 2, 1..=8)?;
    Ok(())
}
