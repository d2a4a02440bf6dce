//! The knights, and then the pawn.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let knights = input.int(0..=100_000)?;
    input.table(knights + 1, 2, -common::BILLION..=common::BILLION)?;
    Ok(())
}
