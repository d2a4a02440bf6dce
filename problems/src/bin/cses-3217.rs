//! # Knight Moves Grid
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/3217>
//! - technique: distance formula
//! - complexity: O(n^2)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 4.4
//!
//! For each square of an n x n board, find the fewest knight moves to the top-left corner.
//!
//! Input: The number n.
//!
//! Output: n rows of n numbers, with spaces between them.
//!
//! Constraints: n is from 4 to 1000.
//!
//! ## Example
//!
//! ```text
//! 4
//! ```
//!
//! ```text
//! 0 3 2 5
//! 3 4 1 2
//! 2 1 4 3
//! 5 2 3 2
//! ```
//!
//! ## Editorial
//!
//! Breadth-first search from the corner would do. But the formula for a board with no edges (see
//! kattis-knightstrip) gives each square by itself, in the order of printing, and the edges change
//! it for only three squares.
//!
//! Pitfall: the square next to the corner diagonally is 4 moves away, not 2. On 4 x 4, the two
//! nearest corners are 5 moves away, not 3.
//!
//! Guide: docs/guide/4-formula.md

use judge_io::{Output, input};
use knights::{Square, plane_distance};

fn main() {
    input! { n: i64 in 4..=10_000 }
    let mut out = Output::new();
    for row in 0..n {
        out.row((0..n).map(|col| moves_to_corner(n, row, col)));
    }
}

fn moves_to_corner(side: i64, row: i64, col: i64) -> i64 {
    match (row, col) {
        (1, 1) => 4,
        (0, 3) | (3, 0) if side == 4 => 5,
        _ => plane_distance(Square::at(row, col), Square::at(0, 0)),
    }
}
