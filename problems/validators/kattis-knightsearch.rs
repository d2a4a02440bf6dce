//! The whole board is one word.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let side = input.int(1..=100)?;
    input.grid(1, side * side, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")?;
    Ok(())
}
