//! # Knight Moves
//!
//! - judge: boj
//! - url: <https://www.acmicpc.net/problem/7562>
//! - technique: breadth-first search by levels
//! - complexity: O(n^2) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.2
//!
//! Find the fewest knight moves between two squares of an n x n board.
//!
//! Input: The number of cases. For each, three lines: n, the start's `x y`, and the target's `x y`,
//! counted from 0.
//!
//! Output: The fewest moves for each case.
//!
//! Constraints: n is from 4 to 300. The number of cases is not stated; our tests have up to 20.
//!
//! ## Example
//!
//! ```text
//! 3
//! 8
//! 0 0
//! 7 0
//! 100
//! 0 0
//! 30 50
//! 10
//! 1 1
//! 1 1
//! ```
//!
//! ```text
//! 5
//! 28
//! 0
//! ```
//!
//! ## Editorial
//!
//! Breadth-first search needs no queue if it goes level by level. Level 0 is the start, and level
//! d + 1 holds the neighbours of level d that are in no level yet. The answer is the number of the
//! level that holds the target.
//!
//! Pitfall: a knight that starts on its target takes 0 moves, so look at level 0 too.
//!
//! Guide: docs/guide/3-bfs.md

use judge_io::input;
use knights::{Board, Square};

fn main() {
    input! { count: usize }
    for _ in 0..count {
        input! { n: i64 in 4..=5000, ends: [(i64 in 0..n, i64 in 0..n); 2] }
        let (start, target) = (Square::at(ends[0].0, ends[0].1), Square::at(ends[1].0, ends[1].1));
        println!("{}", fewest_moves(Board::square(n), start, target));
    }
}

/// From 4 x 4 up a knight can reach every square, so some level holds the target.
fn fewest_moves(board: Board, start: Square, target: Square) -> u32 {
    let mut seen = vec![false; (board.rows * board.cols) as usize];
    seen[board.index(start)] = true;
    let (mut level, mut moves) = (vec![start], 0);
    while !level.contains(&target) {
        let mut next_level = Vec::new();
        for square in level {
            for next in board.moves(square) {
                if !seen[board.index(next)] {
                    seen[board.index(next)] = true;
                    next_level.push(next);
                }
            }
        }
        level = next_level;
        moves += 1;
    }
    moves
}
