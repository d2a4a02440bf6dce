//! # Minimum Knight moves
//!
//! - judge: spoj
//! - url: <https://www.spoj.com/problems/NAKANJ>
//! - technique: distance formula
//! - complexity: O(1) per pair
//! - time-limit: 1 s
//!
//! For each pair of squares of a chessboard, give the fewest knight moves between them.
//!
//! No search is needed. The distance on the open plane follows from the two gaps alone, and a
//! chessboard's edges change it only between a corner and its diagonal neighbour.
//! `knights::distance` knows both.
//!
//! Pitfall: a1 to b2 takes 4 moves, though b2 to c3 takes 2.
//!
//! Limits: a1 to h8. Guide: docs/guide/4-formula.md

use judge_io::{Output, input};
use knights::{Board, Square, distance};

fn main() {
    input! { count: usize }
    let mut out = Output::new();
    for _ in 0..count {
        input! { start: Square, target: Square }
        out.line(distance(Board::CHESS, start, target).expect("a chessboard is connected"));
    }
}
