//! # Knight Moves
//!
//! - judge: beecrowd
//! - technique: a table built once
//! - complexity: O(1) per pair
//! - time-limit: 1 s
//!
//! For each pair of squares of a chessboard, give the fewest knight moves between them.
//!
//! There are only 64 x 64 questions, and any number of pairs. So search once from each square
//! before reading anything; every answer is then a look-up.
//!
//! Pitfall: the sentence says "moves" even when there is one.
//!
//! Limits: a1 to h8. Guide: docs/guide/3-bfs.md

use judge_io::{Output, input, is_stdin_empty};
use knights::{Board, Distances, Square};

fn main() {
    let board = Board::CHESS;
    let table: Vec<_> = board.squares().map(|start| Distances::new(board, start, &[])).collect();
    let mut out = Output::new();
    while !is_stdin_empty() {
        input! { start: Square, target: Square }
        let moves = table[board.index(start)].to(target).expect("a chessboard is connected");
        let (start, target) = (start.name(), target.name());
        writeln!(out, "To get from {} to {} takes {} knight moves.", start, target, moves);
    }
}
