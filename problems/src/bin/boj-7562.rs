//! # Knight Moves
//!
//! - judge: boj
//! - url: <https://www.acmicpc.net/problem/7562>
//! - technique: search from both ends
//! - complexity: O(n^2) per case
//! - time-limit: 1 s
//!
//! Find the fewest moves between two squares of an n x n board, counted from 0.
//!
//! Grow a search from each end, a level at a time and in turn, until one steps on the other's
//! ground. No shorter path exists, or they would have touched a turn earlier. On open ground two
//! searches of half the radius cover half the area. (spoj-nakanj does without a search.)
//!
//! Pitfall: a knight that starts on its target takes 0 moves, and the searches would say 2.
//!
//! Limits: n up to 5000; below 4, a square out of reach is -1. Guide: docs/guide/3-bfs.md

use judge_io::{Output, input};
use knights::{Board, Square};

fn main() {
    input! { count: usize }
    let mut out = Output::new();
    for _ in 0..count {
        input! { n: i64 in 1..=5000, ends: [(i64 in 0..n, i64 in 0..n); 2] }
        let end = |which: usize| Square::at(ends[which].0, ends[which].1);
        out.line(fewest_moves(Board::square(n), end(0), end(1)).unwrap_or(-1));
    }
}

fn fewest_moves(board: Board, start: Square, target: Square) -> Option<i32> {
    if start == target {
        return Some(0);
    }
    let mut owner = vec![None; (board.rows * board.cols) as usize];
    owner[board.index(start)] = Some(0u8);
    owner[board.index(target)] = Some(1);
    let (mut levels, mut moves) = ([vec![start], vec![target]], 0);
    while levels.iter().all(|level| !level.is_empty()) {
        moves += 1;
        let turn = (moves % 2) as u8;
        let level = &mut levels[turn as usize];
        for square in std::mem::take(level) {
            for next in board.moves(square) {
                match owner[board.index(next)].replace(turn) {
                    None => level.push(next),
                    Some(search) if search != turn => return Some(moves),
                    Some(_) => {}
                }
            }
        }
    }
    None
}
