//! # Knight Walk
//!
//! - judge: geeksforgeeks
//! - technique: breadth-first search
//! - complexity: O(n^2) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.1
//!
//! Find the fewest knight moves between two squares of an n x n board.
//!
//! Input: The number of cases. For each, three lines: n, the knight's `x y`, and the target's `x
//! y`, counted from 1.
//!
//! Output: The fewest moves for each case, or -1 if there is no way.
//!
//! Constraints: n is from 1 to 1000. The number of cases is not stated; our tests have a few on
//! small boards, and one at full size.
//!
//! ## Example
//!
//! ```text
//! 2
//! 6
//! 4 5
//! 1 1
//! 8
//! 7 7
//! 1 5
//! ```
//!
//! ```text
//! 3
//! 4
//! ```
//!
//! ## Editorial
//!
//! Use breadth-first search. Keep a queue of squares, starting with the knight's. Take the square
//! at the front, and add each neighbour that has not been seen to the back.
//!
//! Squares leave the queue in order of their distance, so the first time that the target comes out,
//! no shorter way to it exists.
//!
//! Pitfall: mark a square as seen when it joins the queue, not when it leaves, or it joins many
//! times.
//!
//! Guide: docs/guide/3-bfs.md

use judge_io::{cases, input};
use knights::MOVES;
use std::collections::VecDeque;

fn main() {
    // `cases` also takes an input that has no count, if each case is on one line.
    for _ in cases() {
        input! {
            n: i64 in 1..=5000,
            kx: i64 in 1..=n, ky: i64 in 1..=n,
            tx: i64 in 1..=n, ty: i64 in 1..=n,
        }
        println!("{}", fewest_moves(n, (kx - 1, ky - 1), (tx - 1, ty - 1)).unwrap_or(-1));
    }
}

fn fewest_moves(side: i64, start: (i64, i64), target: (i64, i64)) -> Option<i32> {
    let mut seen = vec![vec![false; side as usize]; side as usize];
    let mut queue = VecDeque::new();
    seen[start.0 as usize][start.1 as usize] = true;
    queue.push_back((start, 0));
    while let Some((square, moves)) = queue.pop_front() {
        if square == target {
            return Some(moves);
        }
        for (down, right) in MOVES {
            let (row, col) = (square.0 + down, square.1 + right);
            let is_on_board = (0..side).contains(&row) && (0..side).contains(&col);
            if is_on_board && !seen[row as usize][col as usize] {
                seen[row as usize][col as usize] = true;
                queue.push_back(((row, col), moves + 1));
            }
        }
    }
    None
}
