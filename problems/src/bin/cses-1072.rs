//! # Two Knights
//!
//! - judge: cses
//! - url: <https://cses.fi/problemset/task/1072>
//! - technique: complementary counting
//! - complexity: O(n)
//! - time-limit: 1 s
//!
//! For each k from 1 to n, count the ways to put two like knights on a k x k board so that neither
//! attacks the other.
//!
//! Take all pairs of squares, less the attacking ones. Each attack spans one 2 x 3 block, a block
//! holds two, and (k - 1)(k - 2) blocks lie each way round.
//!
//! Pitfall: the knights are alike, so a pair counts once; and the count passes 2^32 at k = 305.
//!
//! Limits: n up to 10^7. Guide: docs/guide/2-counting.md

use judge_io::{Output, input};

fn main() {
    input! { n: i128 in 0..=10_000_000 }
    let mut out = Output::new();
    for side in 1..=n {
        out.line(peaceful_pairs(side));
    }
}

fn peaceful_pairs(side: i128) -> i128 {
    let squares = side * side;
    squares * (squares - 1) / 2 - 4 * (side - 1) * (side - 2)
}
