//! The count of cases always comes first.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(common::ANY_COUNT)? {
        let [side, x, y, _] = input.ints([1..=100, 0..=99, 0..=99, 0..=100])?;
        input.require(x < side && y < side, "a square of the board")?;
    }
    Ok(())
}
