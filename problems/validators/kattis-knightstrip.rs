//! One square or more, and the end mark.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    loop {
        input.table(1, 2, -common::BILLION..=common::BILLION)?;
        if input.takes("END") {
            return Ok(());
        }
    }
}
