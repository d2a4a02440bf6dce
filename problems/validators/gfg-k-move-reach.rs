//! The count of cases always comes first.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let far = common::BILLION;
    for _ in 0..input.int(common::ANY_COUNT)? {
        let [row, col, _, side] = input.ints([0..=far - 1, 0..=far - 1, 0..=far * far, 1..=far])?;
        input.require(row < side && col < side, "a square of the board")?;
    }
    Ok(())
}
