//! A king, and knights on different squares that can all meet.

mod common;

use judge_kit::strict::{Checked, Strict};
use std::collections::HashSet;

pub fn validate(input: &mut Strict) -> Checked {
    let [rows, cols] = input.ints([1..=40, 1..=26])?;
    let mut pieces = Vec::new();
    while pieces.is_empty() || !input.is_done() {
        let words = input.some_words()?;
        input.require(words.len() % 2 == 0, "pairs of a letter and a number")?;
        for pair in words.chunks(2) {
            let mut letters = (b'A'..).take(cols as usize);
            let Some(col) = letters.position(|letter| pair[0].as_bytes() == [letter]) else {
                return input.require(false, "a column of the board");
            };
            pieces.push((input.number(pair[1], 1..=rows)? - 1, col as i64));
        }
    }
    let knights: HashSet<_> = pieces[1..].iter().copied().collect();
    input.require(knights.len() == pieces.len() - 1, "the knights on different squares")?;
    let Some(&first) = pieces.get(1) else { return Ok(()) };
    let is_on_board = |(row, col)| (0..rows).contains(&row) && (0..cols).contains(&col);
    input.require(knights.is_subset(&common::reached(first, is_on_board)), "knights that can meet")
}
