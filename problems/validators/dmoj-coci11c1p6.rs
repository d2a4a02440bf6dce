//! The sizes, the start and the periods.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [side, _] = input.ints([3..=30, 1..=1_000_000])?;
    input.ints([1..=side, 1..=side])?;
    input.table(side, side, 1..=999_999_999)?;
    Ok(())
}
