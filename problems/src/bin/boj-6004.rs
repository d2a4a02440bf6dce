//! # The Chivalrous Cow
//!
//! - judge: boj
//! - url: <https://www.acmicpc.net/problem/6004>
//! - technique: breadth-first search
//! - complexity: O(rows x cols)
//! - time-limit: 1 s
//!
//! Find the fewest knight moves from `K` to `H` without landing on a `*`.
//!
//! Every move costs the same, so a breadth-first search from `K` meets squares in order of
//! distance. The knight jumps, so only the squares that it lands on need be free.
//!
//! Pitfall: the number of columns comes before the number of rows.
//!
//! Limits: sides up to 5000. Guide: docs/guide/3-bfs.md

use judge_io::{Grid, Output, input, reject};
use knights::{Board, Distances, find};

fn main() {
    input! {
        cols: usize in 1..=5000, rows: usize in 1..=5000,
        grid: with Grid { rows, cols, letters: ".*KH" },
    }
    let board = Board { rows: rows as i64, cols: cols as i64 };
    let moves = match (&find(&grid, b'K')[..], &find(&grid, b'H')[..]) {
        (&[cow], &[hay]) => Distances::new(board, cow, &find(&grid, b'*')).to(hay),
        _ => reject("expected one `K` and one `H` on this board"),
    };
    Output::new().line(moves.unwrap_or_else(|| reject("there is no way from `K` to `H`")));
}
