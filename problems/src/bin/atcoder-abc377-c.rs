//! # Avoid Knight Attack
//!
//! - judge: atcoder
//! - url: <https://atcoder.jp/contests/abc377/tasks/abc377_c>
//! - technique: complementary counting
//! - complexity: O(m)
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
//! Constraints: n is from 1 to 10^9, and m from 1 to 2 x 10^5. The knights are on different
//! squares.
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
//! The board is too large to store, but one knight rules out at most nine squares: its own, and
//! those that it attacks. Put them all in a `HashSet`, which keeps each square once, and subtract
//! its size from n^2 (complementary counting).
//!
//! Sorting a list of the squares and removing the repeats gives the same number, and is somewhat
//! quicker.
//!
//! Pitfall: two knights may rule out the same square, and n^2 needs 64 bits.
//!
//! Guide: docs/guide/2-counting.md

use judge_io::input;
use knights::MOVES;
use std::collections::HashSet;

fn main() {
    // Up to this bound, n^2 fits in an i64.
    input! {
        n: i64 in 1..=3_000_000_000, m: usize,
        knights: [(i64 in 1..=n, i64 in 1..=n); m],
    }
    println!("{}", safe_squares(n, &knights));
}

fn safe_squares(side: i64, knights: &[(i64, i64)]) -> i64 {
    let mut ruled_out = HashSet::with_capacity(9 * knights.len());
    for &(row, col) in knights {
        ruled_out.insert((row, col));
        for (down, right) in MOVES {
            if (1..=side).contains(&(row + down)) && (1..=side).contains(&(col + right)) {
                ruled_out.insert((row + down, col + right));
            }
        }
    }
    side * side - ruled_out.len() as i64
}
