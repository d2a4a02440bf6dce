//! # Knight Moves
//!
//! - judge: beecrowd
//! - technique: a table built once
//! - complexity: O(1) per pair
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.6
//!
//! For each pair of squares of a chessboard, give the fewest knight moves between them.
//!
//! Input: Lines with two squares, such as `e2 e4`, until the input ends.
//!
//! Output: For each pair, `To get from A to B takes N knight moves.`
//!
//! Constraints: Squares are a1 to h8. The number of pairs is not stated; our tests have up to
//! 100,000.
//!
//! ## Example
//!
//! ```text
//! e2 e4
//! a1 b2
//! b2 c3
//! a1 h8
//! a1 h7
//! h8 a1
//! b1 c3
//! f6 f6
//! ```
//!
//! ```text
//! To get from e2 to e4 takes 2 knight moves.
//! To get from a1 to b2 takes 4 knight moves.
//! To get from b2 to c3 takes 2 knight moves.
//! To get from a1 to h8 takes 6 knight moves.
//! To get from a1 to h7 takes 5 knight moves.
//! To get from h8 to a1 takes 6 knight moves.
//! To get from b1 to c3 takes 1 knight moves.
//! To get from f6 to f6 takes 0 knight moves.
//! ```
//!
//! ## Editorial
//!
//! There are only 64 x 64 questions, and any number of pairs. So run a breadth-first search from
//! each square before reading anything; every answer is then a look-up.
//!
//! Pitfall: the sentence says "moves" even when there is one.
//!
//! Guide: docs/guide/3-bfs.md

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
