//! # Knight Jump
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/knightjump>
//! - technique: breadth-first search
//! - complexity: O(n^2)
//! - time-limit: 1 s
//!
//! Find the fewest moves from `K` to the top-left square without landing on a `#`, or -1.
//!
//! Blocked squares rule out a formula, but not a breadth-first search, which just never enters
//! them. It meets squares in order of distance, so the first time it meets the corner is the best.
//!
//! Pitfall: the corner may itself be blocked, or be where the knight starts.
//!
//! Limits: n up to 5000. Guide: docs/guide/3-bfs.md

use judge_io::{Grid, Output, input, reject};
use knights::{Board, Distances, Square, find};

fn main() {
    input! { n: usize in 1..=5000, grid: with Grid { rows: n, cols: n, letters: ".#K" } }
    let distances = match find(&grid, b'K')[..] {
        [knight] => Distances::new(Board::square(n as i64), knight, &find(&grid, b'#')),
        _ => reject("expected one `K` on this board"),
    };
    Output::new().line(distances.to(Square::at(0, 0)).unwrap_or(-1));
}
