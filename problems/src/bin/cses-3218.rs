//! # Knight Moves Queries
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/3218>
//! - technique: distance formula
//! - complexity: O(1) per query
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 4.2
//!
//! A board has its top-left corner at (1, 1), and goes on without end downwards and to the right.
//! Find the fewest knight moves from a given square to that corner.
//!
//! Input: The number of queries, then `x y` for each.
//!
//! Output: The fewest moves for each query.
//!
//! Constraints: There are 1 to 10^5 queries, and x and y are from 1 to 10^9.
//!
//! ## Example
//!
//! ```text
//! 4
//! 1 1
//! 2 3
//! 4 1
//! 42 1337
//! ```
//!
//! ```text
//! 0
//! 1
//! 3
//! 669
//! ```
//!
//! ## Editorial
//!
//! On a board with no edges the distance has a formula, and the two edges here change it for one
//! square only.
//!
//! The formula is that of kattis-knightstrip, which `knights::plane_distance` holds: the fewest
//! moves that cover the longer gap at 2 a move, cover both gaps at 3 a move, and end on the right
//! colour. The moves of a path can be made in any order. Not every shortest path has an order that
//! stays on the board, but some shortest path does, unless the square is next to the corner
//! diagonally.
//!
//! Pitfall: both two-move paths from (2, 2) to the corner leave the board, so it takes 4.
//!
//! Guide: docs/guide/4-formula.md

use judge_io::{Output, input};
use knights::{Square, plane_distance};

const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! { count: usize }
    let mut out = Output::new();
    for _ in 0..count {
        input! { x: i64 in 1..=FAR, y: i64 in 1..=FAR }
        out.line(moves_to_corner(Square::at(x, y)));
    }
}

fn moves_to_corner(square: Square) -> i64 {
    if square == Square::at(2, 2) { 4 } else { plane_distance(square, Square::at(1, 1)) }
}
