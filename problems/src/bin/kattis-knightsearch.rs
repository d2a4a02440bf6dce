//! # Knight Search
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/knightsearch>
//! - technique: dynamic programming
//! - complexity: O(n^2)
//! - time-limit: 1 s
//!
//! An n x n board of capitals comes as one word. Can a knight's walk spell ICPCASIASG?
//!
//! Squares may be used again, so how the knight came to a square does not matter. Keep only the
//! squares on which the letters so far can end. Those for the next letter are the squares that
//! show it and are one move from one of these.
//!
//! Pitfall: marking squares as used, as in a word search, misses walks that come back to the C.
//!
//! Limits: n up to 5000. Guide: docs/guide/6-dp.md

use judge_io::{Grid, Output, input};
use knights::Board;

const WORD: &[u8] = b"ICPCASIASG";

fn main() {
    input! {
        n: usize in 1..=5000,
        grid: with Grid { rows: 1, cols: n * n, letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" },
    }
    Output::new().line(if can_spell(Board::square(n as i64), &grid[0]) { "YES" } else { "NO" });
}

fn can_spell(board: Board, letters: &[u8]) -> bool {
    let mut ends: Vec<bool> = letters.iter().map(|&letter| letter == WORD[0]).collect();
    for &wanted in &WORD[1..] {
        let follows = |square| board.moves(square).any(|before| ends[board.index(before)]);
        let squares = board.squares().zip(letters);
        ends = squares.map(|(square, &letter)| letter == wanted && follows(square)).collect();
    }
    ends.contains(&true)
}
