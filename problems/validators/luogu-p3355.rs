//! A removed square may be listed twice.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [side, removed] = input.ints([1..=200, 0..=39_999])?;
    input.require(removed < side * side, "m below n^2")?;
    input.table(removed, 2, 1..=side)?;
    Ok(())
}
