//! # Avoid Knight Attack
//!
//! - judge: atcoder
//! - url: <https://atcoder.jp/contests/abc377/tasks/abc377_c>
//! - technique: complementary counting
//! - complexity: O(m log m)
//! - time-limit: 2 s
//! - memory-limit: 256 MB
//! - lesson: 2.3
//!
//! An n x n board holds m knights. Count the squares that are neither occupied nor attacked.
//!
//! Input: `n m`, then m lines `a b`: a knight's row and column, counted from 1.
//!
//! Output: The number of squares.
//!
//! Constraints: n is from 1 to 10^9, and m from 1 to 2 x 10^5.
//!
//! ## Example
//!
//! ```text
//! 8 6
//! 1 4
//! 2 1
//! 3 8
//! 4 5
//! 5 2
//! 8 3
//! ```
//!
//! ```text
//! 38
//! ```
//!
//! ## Editorial
//!
//! The board is too large to store, but one knight rules out at most nine squares. List those,
//! remove the repeats by sorting, and subtract their number from n^2 (complementary counting).
//!
//! Pitfall: two knights may rule out the same square, and n^2 needs 64 bits.
//!
//! Also accepted: n up to 3 x 10^9.
//!
//! Guide: docs/guide/2-counting.md

use itertools::{Itertools, iproduct};
use judge_io::{Output, input};
use knights::MOVES;

fn main() {
    input! { n: i64 in 1..=3_000_000_000, knights: [(i64 in 1..=n, i64 in 1..=n)] }
    Output::new().line(safe_squares(n, &knights));
}

fn safe_squares(side: i64, knights: &[(i64, i64)]) -> i64 {
    let attacked =
        iproduct!(knights, MOVES).map(|((row, col), (down, right))| (row + down, col + right));
    let on_board = |(row, col): &(i64, i64)| (1..=side).contains(row) && (1..=side).contains(col);
    let ruled_out = knights.iter().copied().chain(attacked).filter(on_board);
    // One number for each square sorts faster than a pair.
    let numbers = ruled_out.map(|(row, col)| (row - 1) * side + col);
    side * side - numbers.sorted_unstable().dedup().count() as i64
}
