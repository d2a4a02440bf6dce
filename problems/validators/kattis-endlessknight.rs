//! The rocks differ, and leave the first and the last square free.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(1..=100)? {
        let [rows, cols, count] = input.ints([1..=100_000_000, 1..=100_000_000, 0..=10])?;
        let rocks = common::different_squares(input, count, 1..=rows, 1..=cols)?;
        let are_ends_free = !rocks.contains(&(1, 1)) && !rocks.contains(&(rows, cols));
        input.require(are_ends_free, "no rock on the first or the last square")?;
    }
    Ok(())
}
