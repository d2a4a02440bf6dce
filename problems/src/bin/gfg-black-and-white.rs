//! # Black and White
//!
//! - judge: geeksforgeeks
//! - technique: complementary counting
//! - complexity: O(1) per board
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 2.2
//!
//! Count the ways to put a black and a white knight on an n x m board so that neither attacks the
//! other. Print the exact count. (GeeksforGeeks also has a version modulo 10^9 + 7.)
//!
//! Input: The number of cases, then a line `n m` for each.
//!
//! Output: The count for each case, on a line.
//!
//! Constraints: n and m are from 1 to 10^9. The number of cases is not stated; our tests have up to
//! 100,000.
//!
//! ## Example
//!
//! ```text
//! 3
//! 2 2
//! 2 3
//! 4 5
//! ```
//!
//! ```text
//! 12
//! 26
//! 312
//! ```
//!
//! ## Editorial
//!
//! Attacks are far easier to count than peace, so count them and subtract (complementary counting).
//!
//! Each attack spans exactly one 2 x 3 block, lying or standing, and a block holds four:
//!
//! ```text
//! W . .    . . W    B . .    . . B
//! . . B    B . .    . . W    W . .
//! ```
//!
//! Pitfall: the count is close to (n m)^2, which reaches 10^36, so the task needs 128 bits. Even
//! u64 overflows, from about 65,536 x 65,536. And a side of 1 makes (n - 2) negative.
//!
//! Guide: docs/guide/2-counting.md

use judge_io::{cases, input};

const MAX_SIDE: u128 = 1_000_000_000;

fn main() {
    // `cases` reads the number of cases.
    for _ in cases() {
        input! { n: u128 in 1..=MAX_SIDE, m: u128 in 1..=MAX_SIDE }
        println!("{}", peaceful_placements(n, m));
    }
}

fn peaceful_placements(rows: u128, cols: u128) -> u128 {
    let squares = rows * cols;
    let placements = squares * (squares - 1);
    // `saturating_sub` stops at 0, for a board that is too narrow for the block.
    let lying_blocks = (rows - 1) * cols.saturating_sub(2);
    let standing_blocks = rows.saturating_sub(2) * (cols - 1);
    let attacks = 4 * (lying_blocks + standing_blocks);
    placements - attacks
}
