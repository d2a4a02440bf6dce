//! # Knight's Tour
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/1689>
//! - technique: backtracking in Warnsdorff's order
//! - complexity: O(1): 64 starts, all tested
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - compare: checker
//! - lesson: 7.2
//!
//! Find a knight's tour of the chessboard from a given square: a walk that visits every square
//! once.
//!
//! Input: `x y`: the column and the row of the start, counted from 1.
//!
//! Output: Eight rows of eight numbers, which give the order of the visits from 1. Any tour will
//! do.
//!
//! Constraints: x and y are from 1 to 8.
//!
//! ## Example
//!
//! ```text
//! 2 1
//! ```
//!
//! ```text
//! 4 1 6 21 52 39 16 19
//! 7 22 3 40 17 20 51 38
//! 2 5 24 55 64 53 18 15
//! 23 8 45 60 41 56 37 50
//! 44 25 42 63 54 61 14 33
//! 9 28 59 46 57 34 49 36
//! 26 43 30 11 62 47 32 13
//! 29 10 27 58 31 12 35 48
//! ```
//!
//! ## Editorial
//!
//! Backtracking finds a tour if there is one, but trying moves in a blind order takes exponential
//! time. Warnsdorff's rule tries first the square with the fewest moves onward, since that is the
//! one about to be cut off. The search then hardly ever has to step back.
//!
//! Pitfall: x is the column. And ties matter. Here they fall in the order of `knights::MOVES`,
//! which is quick from all 64 squares, but other orders step back millions of times from some
//! start. Breaking ties by taking the square farther from the centre is quick in any order.
//!
//! Guide: docs/guide/7-tours.md

use itertools::Itertools;
use judge_io::input;
use knights::{Board, Square};

const BOARD: Board = Board::CHESS;
const UNVISITED: u8 = 0;

fn main() {
    input! { x: i64 in 1..=8, y: i64 in 1..=8 }
    let mut visits = [UNVISITED; 64];
    assert!(extend(Square::at(y - 1, x - 1), 1, &mut visits), "every square starts a tour");
    for row in visits.chunks(8) {
        println!("{}", row.iter().join(" "));
    }
}

/// Visits `square` and tries to finish the tour. On failure `visits` is as it was.
fn extend(square: Square, visit: u8, visits: &mut [u8; 64]) -> bool {
    visits[BOARD.index(square)] = visit;
    let ways_on = |from| BOARD.moves(from).filter(|&to| visits[BOARD.index(to)] == UNVISITED);
    let mut options: Vec<Square> = ways_on(square).collect();
    options.sort_by_key(|&option| ways_on(option).count());
    if visit == 64 || options.into_iter().any(|option| extend(option, visit + 1, visits)) {
        return true;
    }
    visits[BOARD.index(square)] = UNVISITED;
    false
}
