//! The count of cases, and three lines for each.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(common::ANY_COUNT)? {
        let side = input.int(4..=300)?;
        input.table(2, 2, 0..=side - 1)?;
    }
    Ok(())
}
