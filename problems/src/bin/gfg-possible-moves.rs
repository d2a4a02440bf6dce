//! # Possible moves of knight
//!
//! - judge: geeksforgeeks
//! - technique: the eight moves
//! - complexity: O(rows x cols) to read, then O(1)
//! - time-limit: 1 s
//!
//! A board of 0 (empty) and 1 (occupied) is followed by the knight's row and column, counted from
//! 0. How many empty squares can it move to?
//!
//! A knight jumps, so only the landing square matters: try the eight moves, and keep those that
//! stay on the board and find a 0.
//!
//! Pitfall: test for the edge before looking at the square.
//!
//! Limits: sides up to 5000. Guide: docs/guide/1-moves.md

use judge_io::{Output, input};
use knights::{Board, Square};

fn main() {
    input! {
        rows: i64 in 1..=5000, cols: i64 in 1..=5000,
        occupied: [u8 in 0..=1; rows * cols],
        row: i64 in 0..rows, col: i64 in 0..cols,
    }
    let board = Board { rows, cols };
    let moves = board.moves(Square { row, col });
    Output::new().line(moves.filter(|&square| occupied[board.index(square)] == 0).count());
}
