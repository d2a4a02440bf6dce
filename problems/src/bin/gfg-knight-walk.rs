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
//! Input: The number of cases. For each, three lines: n, the knight's `x y`, and the target's
//! `x y`, counted from 1.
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
use knights::{Board, Square};
use std::collections::VecDeque;

fn main() {
    // `cases` reads the number of cases.
    for _ in cases() {
        let (board, start, target) = read_case();
        match fewest_moves(board, start, target) {
            Some(moves) => println!("{}", moves),
            None => println!("-1"),
        }
    }
}

fn fewest_moves(board: Board, start: Square, target: Square) -> Option<i32> {
    let mut seen = vec![false; (board.rows * board.cols) as usize];
    // Each square waits in the queue with its distance.
    let mut queue = VecDeque::new();
    seen[board.index(start)] = true;
    queue.push_back((start, 0));
    while let Some((square, moves)) = queue.pop_front() {
        if square == target {
            return Some(moves);
        }
        for next in board.moves(square) {
            if !seen[board.index(next)] {
                seen[board.index(next)] = true;
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}

/// The task stops at 1000. This limit only keeps a mistyped side from using up the memory.
const MAX_SIDE: i64 = 5000;

fn read_case() -> (Board, Square, Square) {
    input! {
        n: i64 in 1..=MAX_SIDE,
        knight_x: i64 in 1..=n, knight_y: i64 in 1..=n,
        target_x: i64 in 1..=n, target_y: i64 in 1..=n,
    }
    // The input counts from 1, and the board from 0.
    let start = Square::at(knight_x - 1, knight_y - 1);
    let target = Square::at(target_x - 1, target_y - 1);
    (Board::square(n), start, target)
}
