//! # Lilypad Pond
//!
//! - judge: luogu
//! - url: <https://www.luogu.com.cn/problem/P1606>
//! - technique: counting shortest paths on a contracted graph
//! - complexity: O((m n)^2)
//! - time-limit: 1 s
//! - memory-limit: 125 MB
//! - lesson: 8.4
//!
//! A cow jumps like a knight from one lily pad to another, and lands on pads only. Pads may be
//! added on water, but not on rock. Find the fewest pads to add so that she reaches her goal, and
//! how many sets of that many squares would do.
//!
//! Input: `m n`, then m rows of n spaced digits: 0 is water, 1 a pad, 2 rock, 3 the start and 4 the
//! goal. The start and the goal are pads.
//!
//! Output: The fewest pads, then the number of sets on a second line. If no set will do, only `-1`.
//!
//! Constraints: m and n are from 1 to 30, and there is one start and one goal. The number of sets
//! is below 2^63.
//!
//! ## Example
//!
//! ```text
//! 4 5
//! 1 0 0 0 0
//! 3 0 0 0 0
//! 0 0 2 0 0
//! 0 0 0 4 0
//! ```
//!
//! ```text
//! 2
//! 3
//! ```
//!
//! ## Editorial
//!
//! The old pads are free, so take them out of the graph. Join two squares if the cow can get from
//! one to the other over old pads alone, and join them once, however many such routes there are.
//! Each shortest path in this contracted graph is then a different set of new pads.
//!
//! Breadth-first search counts shortest paths as it goes: the ways to a square are the sum of the
//! ways to its neighbours that are one step nearer.
//!
//! Pitfall: two routes over old pads that use the same new pads are one set, not two.
//!
//! Guide: docs/guide/8-state.md

use judge_io::{input, reject};
use knights::{Board, Square};
use std::collections::VecDeque;

const WATER: u8 = 0;
const PAD: u8 = 1;
const START: u8 = 3;
const GOAL: u8 = 4;

fn main() {
    input! { m: i64 in 1..=30, n: i64 in 1..=30, pond: [u8 in 0..=4; m * n] }
    let board = Board { rows: m, cols: n };
    let all = |kind| {
        board.squares().filter(|&square| pond[board.index(square)] == kind).collect::<Vec<_>>()
    };
    let (starts, goals) = (all(START), all(GOAL));
    if starts.len() != 1 || goals.len() != 1 {
        reject("expected one 3 and one 4 in this pond");
    }
    match shortest_paths(board, &pond, starts[0], goals[0]) {
        Some((_, u64::MAX)) => reject("the number of sets does not fit in 64 bits"),
        // The last step lands on the goal, which needs no new pad.
        Some((steps, ways)) => println!("{}\n{}", steps - 1, ways),
        None => println!("-1"),
    }
}

/// The length of the shortest paths in the contracted graph, and their number.
fn shortest_paths(board: Board, pond: &[u8], start: Square, goal: Square) -> Option<(u32, u64)> {
    let mut distance = vec![None; pond.len()];
    let mut ways = vec![0u64; pond.len()];
    distance[board.index(start)] = Some(0);
    ways[board.index(start)] = 1;
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((square, steps)) = queue.pop_front() {
        if square == goal {
            return Some((steps, ways[board.index(goal)]));
        }
        for next in neighbours(board, pond, square) {
            let (from, to) = (board.index(square), board.index(next));
            if distance[to].is_none() {
                distance[to] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
            if distance[to] == Some(steps + 1) {
                // Only the goal's count is sure to fit, with those that go into it.
                ways[to] = ways[to].saturating_add(ways[from]);
            }
        }
    }
    None
}

/// The water squares and the goal that can be reached from `from` over old pads alone, once each.
fn neighbours(board: Board, pond: &[u8], from: Square) -> Vec<Square> {
    let mut seen = vec![false; pond.len()];
    let (mut pads, mut found) = (vec![from], Vec::new());
    while let Some(pad) = pads.pop() {
        for next in board.moves(pad) {
            if !seen[board.index(next)] {
                seen[board.index(next)] = true;
                match pond[board.index(next)] {
                    PAD => pads.push(next),
                    WATER | GOAL => found.push(next),
                    _ => {}
                }
            }
        }
    }
    found
}
