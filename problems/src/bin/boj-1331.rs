//! # Knight Tour
//!
//! - judge: boj
//! - url: <https://www.acmicpc.net/problem/1331>
//! - technique: checking a witness
//! - complexity: O(1): 36 squares
//! - time-limit: 1 s
//!
//! Do 36 squares, in the order given, make a closed tour of the 6 x 6 board?
//!
//! They do when each attacks the next, the last attacks the first, and no two are the same: 36
//! different squares of this board are all of it.
//!
//! Pitfall: a walk over all 36 squares that does not close is invalid.
//!
//! Limits: A1 to F6. Guide: docs/guide/7-tours.md

use judge_io::{Output, input, reject};
use knights::{Board, Square};
use std::collections::HashSet;

fn main() {
    let walk: Vec<Square> = (0..36).map(|_| read_square()).collect();
    Output::new().line(if is_closed_tour(&walk) { "Valid" } else { "Invalid" });
}

fn read_square() -> Square {
    input! { square: Square }
    if !Board::square(6).contains(square) {
        reject(&format!("expected `square` from A1 to F6, found {}", square.name()));
    }
    square
}

fn is_closed_tour(walk: &[Square]) -> bool {
    let mut steps = walk.iter().zip(walk.iter().cycle().skip(1));
    steps.all(|(from, &to)| from.attacks(to)) && walk.iter().collect::<HashSet<_>>().len() == 36
}
