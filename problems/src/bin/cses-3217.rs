//! # Knight Moves Grid
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/3217>
//! - technique: distance formula
//! - complexity: O(n^2)
//! - time-limit: 1 s
//!
//! Print the knight's distance from each square of an n x n board to the top-left corner.
//!
//! A search would do, but it jumps about in memory and must finish before anything is printed. The
//! formula in `knights::distance` gives each square by itself, in the order of printing, and needs
//! no board at all.
//!
//! Pitfall: the edges matter twice. The corner's diagonal neighbour is 4 moves away, not 2, and on
//! 4 x 4 the two nearest corners are 5, not 3.
//!
//! Limits: n up to 10,000; below 4, a square out of reach is -1. Guide: docs/guide/4-formula.md

use judge_io::{Output, input};
use knights::{Board, Square, distance};

fn main() {
    input! { n: i64 in 1..=10_000 }
    let mut out = Output::new();
    for row in 0..n {
        out.row((0..n).map(move |col| {
            distance(Board::square(n), Square::at(0, 0), Square { row, col }).unwrap_or(-1)
        }));
    }
}
