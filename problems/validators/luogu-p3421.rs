//! Moves that are not `0 0`, and not all on one line.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let count = input.int(3..=100)?;
    let moves = input.table(count, 2, -100..=100)?;
    input.require(!moves.contains(&vec![0, 0]), "no move of 0 0")?;
    let first = &moves[0];
    let has_two_directions = moves.iter().any(|other| first[0] * other[1] != first[1] * other[0]);
    input.require(has_two_directions, "moves that are not all on one line")
}
