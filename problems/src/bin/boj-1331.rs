//! # Knight Tour
//!
//! - judge: boj
//! - url: <https://www.acmicpc.net/problem/1331>
//! - technique: checking each condition
//! - complexity: O(1): 36 squares
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 7.1
//!
//! A closed tour of the 6 x 6 board visits every square once by knight moves, and its last square
//! is one move from its first. Is the given walk a closed tour?
//!
//! Input: 36 lines, each with a square such as `A1`.
//!
//! Output: `Valid` or `Invalid`.
//!
//! Constraints: Squares are A1 to F6.
//!
//! ## Example
//!
//! ```text
//! A1
//! B3
//! A5
//! C6
//! E5
//! F3
//! D2
//! F1
//! E3
//! F5
//! D4
//! B5
//! A3
//! B1
//! C3
//! A2
//! C1
//! E2
//! F4
//! E6
//! C5
//! A6
//! B4
//! D5
//! F6
//! E4
//! D6
//! C4
//! B6
//! A4
//! B2
//! D1
//! F2
//! D3
//! E1
//! C2
//! ```
//!
//! ```text
//! Valid
//! ```
//!
//! ## Editorial
//!
//! Check two things: each square attacks the next, going round from the last to the first, and no
//! two are the same. Thirty-six different squares of this board are all of it.
//!
//! Pitfall: a walk over all 36 squares that does not close is invalid.
//!
//! Guide: docs/guide/7-tours.md

use itertools::Itertools;
use judge_io::{input, reject};
use knights::{Board, Square};

fn main() {
    let walk: Vec<Square> = (0..36).map(|_| read_square()).collect();
    println!("{}", if is_closed_tour(&walk) { "Valid" } else { "Invalid" });
}

fn read_square() -> Square {
    input! { square: Square }
    if !Board::square(6).contains(square) {
        reject(&format!("expected `square` from A1 to F6, found {}", square.name()));
    }
    square
}

fn is_closed_tour(walk: &[Square]) -> bool {
    let mut steps = walk.iter().circular_tuple_windows();
    steps.all(|(from, to): (&Square, &Square)| from.attacks(*to)) && walk.iter().all_unique()
}
