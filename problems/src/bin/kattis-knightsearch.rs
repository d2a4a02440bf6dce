//! # Knight Search
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/knightsearch>
//! - technique: dynamic programming
//! - complexity: O(n^2)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 6.2
//!
//! An n x n board has a capital letter on each square. Can a knight's walk spell ICPCASIASG? It may
//! start anywhere, and may return to a square.
//!
//! Input: n, then one word of n x n capitals: the board, row by row.
//!
//! Output: `YES` or `NO`.
//!
//! Constraints: n is from 1 to 100.
//!
//! ## Example
//!
//! ```text
//! 5
//! IXIXXXXCXAXSXXPXXCSXAGXXX
//! ```
//!
//! ```text
//! YES
//! ```
//!
//! ## Editorial
//!
//! Squares may be used again, so how the knight came to a square does not matter. Keep only the
//! squares on which the letters so far can end. Those for the next letter are the squares that show
//! it and are one move from one of these. This is dynamic programming over the letters.
//!
//! Pitfall: marking squares as used, as in a word search, misses walks that come back to the C.
//!
//! Guide: docs/guide/6-dp.md

use judge_io::{Grid, input};
use knights::Board;

const WORD: &[u8] = b"ICPCASIASG";

fn main() {
    input! {
        n: usize in 1..=5000,
        grid: with Grid { rows: 1, cols: n * n, letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" },
    }
    println!("{}", if can_spell(Board::square(n as i64), &grid[0]) { "YES" } else { "NO" });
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
