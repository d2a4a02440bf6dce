//! Four coordinates on a line.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.table(1, 4, -common::BILLION..=common::BILLION)?;
    Ok(())
}
