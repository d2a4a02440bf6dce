//! # The Monkey Who Wants to Be a Horse
//!
//! - judge: boj
//! - url: <https://www.acmicpc.net/problem/1600>
//! - technique: breadth-first search with state
//! - complexity: O(k w h)
//! - time-limit: 2 s
//! - memory-limit: 256 MB
//! - lesson: 8.2
//!
//! A monkey goes from the top-left square of a grid to the bottom-right one. It steps up, down,
//! left or right, and at most k times it may jump like a knight instead. It cannot land on a
//! blocked square, but a jump may pass over one. Find the fewest moves.
//!
//! Input: k; then `w h`, the width first; then h rows of w spaced digits, where 1 is blocked.
//!
//! Output: The fewest moves, or -1 if there is no way.
//!
//! Constraints: k is from 0 to 30, and w and h from 1 to 200. The first and the last square are
//! free.
//!
//! ## Example
//!
//! ```text
//! 1
//! 4 4
//! 0 0 0 0
//! 1 0 0 0
//! 0 0 1 0
//! 0 1 0 0
//! ```
//!
//! ```text
//! 4
//! ```
//!
//! ## Editorial
//!
//! Where the monkey can go next depends on its square and on how many jumps it has used. So make
//! that pair the vertex of the graph, and run an ordinary breadth-first search over the pairs.
//!
//! Pitfall: marking only squares as seen is wrong. A slower way to a square may have saved a jump
//! that is needed later.
//!
//! Guide: docs/guide/8-state.md

use judge_io::input;
use knights::{Board, MOVES, Square};
use std::collections::VecDeque;

const STEPS: [(i64, i64); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() {
    input! {
        k: usize in 0..=100, w: i64 in 1..=1000, h: i64 in 1..=1000,
        blocked: [u8 in 0..=1; w * h],
    }
    println!("{}", fewest_moves(Board { rows: h, cols: w }, &blocked, k).unwrap_or(-1));
}

fn fewest_moves(board: Board, blocked: &[u8], most_jumps: usize) -> Option<i32> {
    let (start, goal) = (Square::at(0, 0), Square::at(board.rows - 1, board.cols - 1));
    // seen[jumps][square]
    let mut seen = vec![vec![false; blocked.len()]; most_jumps + 1];
    seen[0][board.index(start)] = true;
    let mut queue = VecDeque::from([(start, 0, 0)]);
    while let Some((square, jumps, moves)) = queue.pop_front() {
        if square == goal {
            return Some(moves);
        }
        let by_step = STEPS.iter().map(|&step| (step, jumps));
        let by_jump = MOVES.iter().map(|&jump| (jump, jumps + 1));
        for ((down, right), jumps) in by_step.chain(by_jump) {
            let next = Square::at(square.row + down, square.col + right);
            let is_allowed =
                jumps <= most_jumps && board.contains(next) && blocked[board.index(next)] == 0;
            if is_allowed && !seen[jumps][board.index(next)] {
                seen[jumps][board.index(next)] = true;
                queue.push_back((next, jumps, moves + 1));
            }
        }
    }
    None
}
