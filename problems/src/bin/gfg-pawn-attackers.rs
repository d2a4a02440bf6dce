//! # Count Knights that can attack a given pawn
//!
//! - judge: geeksforgeeks
//! - technique: coordinate gaps
//! - complexity: O(n)
//! - time-limit: 1 s
//!
//! Given n knights and then a pawn on a board with no edges, count the knights that attack it.
//!
//! Each knight is tested by itself: it attacks the pawn when its gaps to it are 1 and 2.
//!
//! Pitfall: testing whether the product of the gaps is 2 overflows far from the origin, and can
//! wrap round to exactly 2.
//!
//! Limits: coordinates within +-10^18. Guide: docs/guide/1-moves.md

use judge_io::{Output, input};
use knights::Square;

const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! {
        knights: [(i64 in -FAR..=FAR, i64 in -FAR..=FAR)],
        x: i64 in -FAR..=FAR, y: i64 in -FAR..=FAR,
    }
    let pawn = Square::at(x, y);
    Output::new().line(knights.iter().filter(|&&(x, y)| Square::at(x, y).attacks(pawn)).count());
}
