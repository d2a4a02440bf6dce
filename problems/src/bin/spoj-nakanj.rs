//! # Minimum Knight moves
//!
//! - judge: spoj
//! - url: <https://www.spoj.com/problems/NAKANJ>
//! - technique: distance formula
//! - complexity: O(1) per pair
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 4.3
//!
//! For each pair of squares of a chessboard, give the fewest knight moves between them.
//!
//! Input: The number of pairs, then two squares for each, such as `a1 h8`.
//!
//! Output: The fewest moves for each pair.
//!
//! Constraints: There are 1 to 4096 pairs, and squares are a1 to h8.
//!
//! ## Example
//!
//! ```text
//! 3
//! a1 h8
//! a1 c2
//! h8 c3
//! ```
//!
//! ```text
//! 6
//! 1
//! 4
//! ```
//!
//! ## Editorial
//!
//! No search is needed. On a board with no edges the distance follows from the two gaps alone (see
//! kattis-knightstrip), and a chessboard's edges change it in one case only: between a corner and
//! the square next to it diagonally.
//!
//! Pitfall: a1 to b2 takes 4 moves, though b2 to c3 takes 2.
//!
//! Guide: docs/guide/4-formula.md

use judge_io::{Output, input};
use knights::{Square, plane_distance};

fn main() {
    input! { count: usize }
    let mut out = Output::new();
    for _ in 0..count {
        input! { start: Square, target: Square }
        out.line(fewest_moves(start, target));
    }
}

fn fewest_moves(start: Square, target: Square) -> i64 {
    let is_diagonal_step =
        (start.row - target.row).abs() == 1 && (start.col - target.col).abs() == 1;
    if is_diagonal_step && (is_corner(start) || is_corner(target)) {
        4
    } else {
        plane_distance(start, target)
    }
}

fn is_corner(square: Square) -> bool {
    (square.row == 0 || square.row == 7) && (square.col == 0 || square.col == 7)
}
