//! Knights may share a square.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(1..=200)? {
        let knights = input.int(1..=1000)?;
        input.table(knights, 2, 0..=499)?;
    }
    Ok(())
}
