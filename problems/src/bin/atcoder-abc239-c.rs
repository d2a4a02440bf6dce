//! # Knight Fork
//!
//! - judge: atcoder
//! - url: <https://atcoder.jp/contests/abc239/tasks/abc239_c>
//! - technique: the eight moves
//! - complexity: O(1)
//! - time-limit: 2 s
//! - memory-limit: 256 MB
//! - lesson: 1.5
//!
//! Two points with whole coordinates are given. Is some point of the plane one knight move from
//! both?
//!
//! Input: `x1 y1 x2 y2`.
//!
//! Output: `Yes` or `No`.
//!
//! Constraints: Coordinates are within +-10^9.
//!
//! ## Example
//!
//! ```text
//! 0 0 3 3
//! ```
//!
//! ```text
//! Yes
//! ```
//!
//! ## Editorial
//!
//! The plane is endless, but such a point has to be one of the eight around the first. Try each
//! against the second.
//!
//! Pitfall: squaring a gap of 2 x 10^9 overflows i32. Comparing the gaps themselves cannot.
//!
//! Guide: docs/guide/1-moves.md

use judge_io::input;
use knights::Square;

const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! {
        x1: i64 in -FAR..=FAR, y1: i64 in -FAR..=FAR,
        x2: i64 in -FAR..=FAR, y2: i64 in -FAR..=FAR,
    }
    let forked = Square::at(x1, y1).moves().any(|knight| knight.attacks(Square::at(x2, y2)));
    println!("{}", if forked { "Yes" } else { "No" });
}
