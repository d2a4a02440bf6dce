//! # Number of blocks in a chessboard a knight can move to in exactly k moves
//!
//! - judge: geeksforgeeks
//! - technique: counting an octagon
//! - complexity: O(1) per case
//! - time-limit: 1 s
//!
//! A knight starts at row i, column j of an n x n board, counted from 0. On how many squares can
//! it stand after exactly k moves, revisits allowed?
//!
//! A walk grows by two moves if the knight steps out and back. So the squares are those within k
//! moves that have the colour k demands. From k = 4 on they fill one colour of an octagon, at most
//! 2k away along each axis and 3k along both. `knights::reach` counts the rectangle that the board
//! leaves of it, less four corner triangles.
//!
//! Pitfall: a knight with no move at all (n <= 2, or the centre of 3 x 3) is nowhere after k > 0.
//!
//! Limits: n up to 10^9, k up to 10^18. Guide: docs/guide/5-exactly-k.md

use judge_io::{Output, cases, input, reject};
use knights::{Board, Square, reach};

fn main() {
    let mut out = Output::new();
    for _ in cases() {
        input! {
            i: i64 in 0.., j: i64 in 0..,
            k: i64 in 0..=1_000_000_000_000_000_000,
            n: i64 in 1..=1_000_000_000,
        }
        let (board, start) = (Board::square(n), Square::at(i, j));
        if !board.contains(start) {
            reject(&format!("square ({}, {}) is off a board of side {}", i, j, n));
        }
        out.line(reach(board, start, k));
    }
}
