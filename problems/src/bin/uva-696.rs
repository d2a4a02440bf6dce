//! # How Many Knights
//!
//! - judge: uva
//! - technique: colouring
//! - complexity: O(1) per board
//! - time-limit: 1 s
//!
//! Find the most knights that fit on an m x n board with none attacking another.
//!
//! A move changes colour, so all squares of the commoner colour are safe together. With both sides
//! at least 3 nothing beats that: the squares pair off into moves, with at most one over, and a
//! pair holds one knight.
//!
//! Pitfall: narrow boards hold more. One row has no moves at all. Two rows take full 2 x 2 blocks
//! with equal gaps between them:
//!
//! ```text
//! K K . . K K . . K
//! K K . . K K . . K
//! ```
//!
//! Limits: sides up to 10^9. Guide: docs/guide/1-moves.md

use judge_io::{Output, input, until};

fn main() {
    let mut out = Output::new();
    for _ in until("0 0") {
        input! { m: u64 in 0..=1_000_000_000, n: u64 in 0..=1_000_000_000 }
        let most = most_knights(m.min(n), m.max(n));
        writeln!(out, "{} knights may be placed on a {} row {} column board.", most, m, n);
    }
}

fn most_knights(short: u64, long: u64) -> u64 {
    match short {
        1 => long,
        2 => long / 4 * 4 + (long % 4).min(2) * 2,
        _ => (short * long + 1) / 2,
    }
}
