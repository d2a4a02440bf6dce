//! # Two Knights
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/1072>
//! - technique: complementary counting
//! - complexity: O(n)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 2.1
//!
//! For each k from 1 to n, count the ways to put two identical knights on a k x k board so that
//! neither attacks the other.
//!
//! Input: The number n.
//!
//! Output: n lines, one for each k.
//!
//! Constraints: n is from 1 to 10,000.
//!
//! ## Example
//!
//! ```text
//! 8
//! ```
//!
//! ```text
//! 0
//! 6
//! 28
//! 96
//! 252
//! 550
//! 1056
//! 1848
//! ```
//!
//! ## Editorial
//!
//! Count all pairs of squares, and subtract the pairs that attack. This is complementary counting.
//!
//! Two knights that attack each other stand in opposite corners of exactly one 2 x 3 block, and a
//! block has two such pairs of corners. A k x k board has (k - 1)(k - 2) places for a block that
//! lies flat, and as many for one that stands upright.
//!
//! Pitfall: the knights are identical, so each pair counts once; and the count passes 2^32 at k =
//! 305.
//!
//! Guide: docs/guide/2-counting.md

use judge_io::{Output, input};

fn main() {
    input! { n: i64 in 1..=10_000 }
    let mut out = Output::new();
    for side in 1..=n {
        out.line(peaceful_pairs(side));
    }
}

fn peaceful_pairs(side: i64) -> i64 {
    let squares = side * side;
    let all_pairs = squares * (squares - 1) / 2;
    let blocks = 2 * (side - 1) * (side - 2);
    all_pairs - 2 * blocks
}
