//! # Knight Hop
//!
//! - judge: dmoj
//! - url: <https://dmoj.ca/problem/ccc10j5>
//! - technique: bitboard
//! - complexity: O(1): at most 6 steps
//! - time-limit: 2 s
//! - memory-limit: 256 MB
//! - lesson: 3.8
//!
//! Find the fewest knight moves between two squares of a chessboard.
//!
//! Input: The start's `x y` on one line, and the target's on the next.
//!
//! Output: The fewest moves.
//!
//! Constraints: Coordinates are from 1 to 8.
//!
//! ## Example
//!
//! ```text
//! 2 1
//! 3 3
//! ```
//!
//! ```text
//! 1
//! ```
//!
//! ## Editorial
//!
//! A set of squares fits in one u64, with a bit for each square. This is called a bitboard.
//! Shifting it by 1 moves every square one column, and shifting it by 8 moves every square one row,
//! so a few shifts make all moves from the whole set at once. Repeat until the set holds the
//! target.
//!
//! Pitfall: a sideways shift carries a square on the edge round into the next row, so remove such
//! squares first.
//!
//! Guide: docs/guide/3-bfs.md

use judge_io::{input, marker::Usize1};

const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

fn main() {
    input! { ends: [(Usize1 in 1..=8, Usize1 in 1..=8); 2] }
    let (mut squares, target) = (only(ends[0]), only(ends[1]));
    let mut moves = 0;
    while squares & target == 0 {
        squares = after_a_move(squares);
        moves += 1;
    }
    println!("{}", moves);
}

/// The set that holds this one square.
fn only((x, y): (usize, usize)) -> u64 {
    1 << (8 * y + x)
}

fn after_a_move(squares: u64) -> u64 {
    let left = |squares: u64| (squares & !LEFT_COLUMN) >> 1;
    let right = |squares: u64| (squares & !RIGHT_COLUMN) << 1;
    let one_aside = left(squares) | right(squares);
    let two_aside = left(left(squares)) | right(right(squares));
    // One column aside goes with two rows up or down, and two columns with one row.
    (one_aside << 16) | (one_aside >> 16) | (two_aside << 8) | (two_aside >> 8)
}
