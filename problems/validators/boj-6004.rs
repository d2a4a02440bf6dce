//! One cow, and hay that she can reach.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [cols, rows] = input.ints([1..=150, 1..=150])?;
    let grid = input.grid(rows, cols, ".*KH")?;
    let (cows, hay) = (common::find(&grid, 'K'), common::find(&grid, 'H'));
    input.require(cows.len() == 1 && hay.len() == 1, "one K and one H")?;
    let is_open = |square| common::cell(&grid, square).is_some_and(|letter| letter != '*');
    input.require(common::reached(cows[0], is_open).contains(&hay[0]), "the hay in reach")
}
