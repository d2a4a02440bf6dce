//! # Knights
//!
//! - judge: codeforces
//! - url: <https://codeforces.com/problemset/problem/1067/C>
//! - technique: construction
//! - complexity: O(n)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - compare: checker
//! - lesson: 11.2
//!
//! On an endless board, a free square that at least four knights attack gains a knight, and this
//! repeats for as long as it can. Place n knights so that at least floor(n^2 / 10) stand at the
//! end, the first n included.
//!
//! Input: The number n.
//!
//! Output: n different squares `x y`, one on each line, within +-10^9. Any right placement will do.
//!
//! Constraints: n is from 1 to 1000.
//!
//! ## Example
//!
//! ```text
//! 4
//! ```
//!
//! ```text
//! 1 1
//! 3 1
//! 1 5
//! 4 4
//! ```
//!
//! ## Editorial
//!
//! To get about n^2 knights from n, the first ones must lie along a line and grow sideways from it.
//! Two full rows do grow, but too little. One full row and a half-full row three squares away fill
//! the rows between them, and so make a longer band from the same knights.
//!
//! The band is about 2n / 3 long. Each new row is four squares shorter than the one before, on both
//! sides of the band, and the two triangles hold about (2n / 3)^2 / 4 = n^2 / 9 knights.
//!
//! Pitfall: two full rows are only n / 2 long, which gives about n^2 / 16.
//!
//! Guide: docs/guide/11-endless.md

use judge_io::input;

fn main() {
    input! { n: usize in 1..=1_000_000 }
    for (x, y) in band().take(n) {
        println!("{} {}", x, y);
    }
}

/// Every square of row 0 and every other square of row 3, from left to right.
fn band() -> impl Iterator<Item = (i64, i64)> {
    (0..).flat_map(|i| [(2 * i, 0), (2 * i + 1, 0), (2 * i + 1, 3)])
}
