//! # How Many Knights
//!
//! - judge: uva
//! - technique: colouring
//! - complexity: O(1) per board
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 1.7
//!
//! Find the most knights that fit on a board of m rows and n columns with none attacking another.
//!
//! Input: Lines `m n`, until `0 0`.
//!
//! Output: For each board, `K knights may be placed on a M row N column board.`, with m and n as
//! given.
//!
//! Constraints: m and n are from 1 to 500. The number of boards is not stated; our tests have up to
//! 10,002.
//!
//! ## Example
//!
//! ```text
//! 2 3
//! 5 5
//! 4 7
//! 0 0
//! ```
//!
//! ```text
//! 4 knights may be placed on a 2 row 3 column board.
//! 13 knights may be placed on a 5 row 5 column board.
//! 14 knights may be placed on a 4 row 7 column board.
//! ```
//!
//! ## Editorial
//!
//! A knight always moves to the other colour, so all squares of the more common colour can hold
//! knights together. When both sides are at least 3 nothing does better: the squares can be split
//! into pairs that are one move apart, with at most one left over, and a pair holds at most one
//! knight.
//!
//! Pitfall: narrow boards hold more. On one row no knight can move at all. On two rows, fill two
//! columns, leave two empty, and repeat:
//!
//! ```text
//! K K . . K K . . K
//! K K . . K K . . K
//! ```
//!
//! Guide: docs/guide/1-moves.md

use judge_io::{Output, input, until};

fn main() {
    // `println!` sends every line by itself, which is slow for thousands of them. An `Output`
    // collects the lines and sends many at once. Do not use both, or the lines change order.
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
        2 => {
            // Of every four columns the first two are full, and so are up to two that remain.
            let full_columns = long / 4 * 2 + (long % 4).min(2);
            2 * full_columns
        }
        _ => (short * long + 1) / 2,
    }
}
