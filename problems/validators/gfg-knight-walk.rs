//! The count of cases, and three lines for each.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(common::ANY_COUNT)? {
        let side = input.int(1..=1000)?;
        input.table(2, 2, 1..=side)?;
    }
    Ok(())
}
