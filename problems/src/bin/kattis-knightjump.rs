//! # Knight Jump
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/knightjump>
//! - technique: breadth-first search
//! - complexity: O(n^2)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.4
//!
//! Find the fewest moves in which a knight reaches the top-left square of an n x n board without
//! landing on a blocked square.
//!
//! Input: n, then n rows: `.` is free, `#` is blocked, and `K` is the knight.
//!
//! Output: The fewest moves, or -1 if there is no way.
//!
//! Constraints: n is from 1 to 100, and there is one `K`.
//!
//! ## Example
//!
//! ```text
//! 4
//! ....
//! ....
//! ....
//! ...K
//! ```
//!
//! ```text
//! 2
//! ```
//!
//! ## Editorial
//!
//! Blocked squares rule out a formula, but not breadth-first search, which never enters them.
//!
//! This version fills in a table of distances. A square with no distance yet has not been seen, so
//! the table needs no separate marks, and the answer is what it holds for the corner at the end.
//!
//! Pitfall: the corner may itself be blocked, or be where the knight starts.
//!
//! Guide: docs/guide/3-bfs.md

use judge_io::{Grid, input, reject};
use knights::{Board, Square, find};
use std::collections::VecDeque;

const UNREACHED: i32 = -1;

fn main() {
    input! { n: usize in 1..=5000, grid: with Grid { rows: n, cols: n, letters: ".#K" } }
    let knights = find(&grid, b'K');
    if knights.len() != 1 {
        reject("expected one `K` on this board");
    }
    println!("{}", moves_to_corner(&grid, knights[0]));
}

fn moves_to_corner(grid: &[Vec<u8>], knight: Square) -> i32 {
    let board = Board::square(grid.len() as i64);
    let mut distance = vec![UNREACHED; grid.len() * grid.len()];
    distance[board.index(knight)] = 0;
    let mut queue = VecDeque::from([knight]);
    while let Some(square) = queue.pop_front() {
        for next in board.moves(square) {
            let is_free = grid[next.row as usize][next.col as usize] != b'#';
            if is_free && distance[board.index(next)] == UNREACHED {
                distance[board.index(next)] = distance[board.index(square)] + 1;
                queue.push_back(next);
            }
        }
    }
    distance[board.index(Square::at(0, 0))]
}
