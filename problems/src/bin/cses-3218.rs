//! # Knight Moves Queries
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/3218>
//! - technique: distance formula
//! - complexity: O(1) per query
//! - time-limit: 1 s
//!
//! On a board that has a top-left corner at (1, 1) and no far edges, give each square's distance
//! to that corner.
//!
//! A move gains at most 2 along one axis and at most 3 along both, and it changes colour. On the
//! open plane the least count that these three facts allow is the distance, but for two squares
//! close by. Shortest paths can keep clear of the two edges, with one exception.
//!
//! Pitfall: both two-move paths to (2, 2) leave the board, so it takes 4.
//!
//! Limits: coordinates up to 10^18. Guide: docs/guide/4-formula.md

use judge_io::{Output, input};
use knights::{Square, plane_distance};

const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! { count: usize }
    let mut out = Output::new();
    for _ in 0..count {
        input! { x: i64 in 1..=FAR, y: i64 in 1..=FAR }
        out.line(match (x, y) {
            (2, 2) => 4,
            _ => plane_distance(Square::at(1, 1), Square::at(x, y)),
        });
    }
}
