//! # Knight Hop
//!
//! - judge: dmoj
//! - url: <https://dmoj.ca/problem/ccc10j5>
//! - technique: bitboard
//! - complexity: O(1): at most 6 steps
//! - time-limit: 2 s
//!
//! Find the fewest knight moves between two squares of a chessboard, counted from 1.
//!
//! A set of squares fits in a u64, a bit for each. Shifting it by 1 moves every square a column,
//! and by 8 a row, so a few shifts make all moves from the whole set at once. Repeat until the set
//! holds the target.
//!
//! Pitfall: a sideways shift wraps round into the next row, so mask off the columns it wraps into.
//!
//! Limits: the 8 x 8 board. Guide: docs/guide/3-bfs.md

use judge_io::{Output, input, marker::Usize1};

/// The leftmost column.
const EDGE: u64 = 0x0101_0101_0101_0101;

fn main() {
    input! { ends: [(Usize1 in 1..=8, Usize1 in 1..=8); 2] }
    let bit = |(x, y): (usize, usize)| 1 << (8 * y + x);
    let sets = std::iter::successors(Some(bit(ends[0])), |&squares| Some(after_a_move(squares)));
    Output::new().line(sets.take_while(|squares| squares & bit(ends[1]) == 0).count());
}

fn after_a_move(squares: u64) -> u64 {
    let right = |squares: u64| (squares << 1) & !EDGE;
    let left = |squares: u64| (squares & !EDGE) >> 1;
    let one_aside = left(squares) | right(squares);
    let two_aside = left(left(squares)) | right(right(squares));
    one_aside << 16 | one_aside >> 16 | two_aside << 8 | two_aside >> 8
}
