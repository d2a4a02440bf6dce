//! The count of queries, and a square for each.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let queries = input.int(1..=100_000)?;
    input.table(queries, 2, 1..=common::BILLION)?;
    Ok(())
}
