//! # Knight's Tour
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/1689>
//! - technique: backtracking in Warnsdorff's order
//! - complexity: O(1): 64 starts, all tested
//! - time-limit: 1 s
//! - compare: checker
//!
//! Number the squares of a chessboard from 1, in the order of a knight's tour from a given square.
//!
//! Backtracking finds a tour if there is one, but a blind order takes exponential time.
//! Warnsdorff's rule tries first the square with the fewest ways on, since that is the one about to
//! be cut off. The search then hardly ever has to step back.
//!
//! Pitfall: x is the column.
//!
//! Limits: the 8 x 8 board. Guide: docs/guide/7-tours.md

use judge_io::{Output, input};
use knights::{Board, Square};

const BOARD: Board = Board::CHESS;
const UNVISITED: u8 = 0;

fn main() {
    input! { x: i64 in 1..=8, y: i64 in 1..=8 }
    let mut visits = [UNVISITED; 64];
    assert!(extend(Square::at(y - 1, x - 1), 1, &mut visits), "every square starts a tour");
    let mut out = Output::new();
    visits.chunks(8).for_each(|row| out.row(row));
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
