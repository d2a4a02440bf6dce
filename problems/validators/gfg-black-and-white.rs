//! The count of cases always comes first.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let cases = input.int(common::ANY_COUNT)?;
    input.table(cases, 2, 1..=common::BILLION)?;
    Ok(())
}
