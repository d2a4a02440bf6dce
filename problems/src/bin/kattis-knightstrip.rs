//! # Knight's Trip
//!
//! - judge: kattis
//! - technique: distance formula
//! - complexity: O(1) per square
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 4.1
//!
//! On a board with no edges, find the fewest knight moves from (0, 0) to a given square.
//!
//! Input: Lines `x y`, until a line `END`.
//!
//! Output: The fewest moves for each square.
//!
//! Constraints: Coordinates are within +-10^9. The number of squares is not stated; our tests have
//! up to 100,000.
//!
//! ## Example
//!
//! ```text
//! 1 2
//! 2 4
//! END
//! ```
//!
//! ```text
//! 1
//! 2
//! ```
//!
//! ## Editorial
//!
//! The board is too large to search, but three facts bound the answer from below, and the least
//! number that meets them is almost always enough.
//!
//! By symmetry, take x >= y >= 0. A move adds at most 2 to x, so at least x / 2 moves are needed.
//! It adds at most 3 to x + y, so at least (x + y) / 3 are needed. And it changes colour, so the
//! number of moves is even exactly when x + y is.
//!
//! Pitfall: (1, 0) takes 3 moves and (2, 2) takes 4, where the bounds say 1 and 2. These are the
//! only exceptions.
//!
//! Guide: docs/guide/4-formula.md

use judge_io::{Output, input, until};

const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    let mut out = Output::new();
    for _ in until("END") {
        input! { x: i64 in -FAR..=FAR, y: i64 in -FAR..=FAR }
        let (x, y) = (x.unsigned_abs(), y.unsigned_abs());
        out.line(fewest_moves(x.max(y), x.min(y)));
    }
}

/// Needs x >= y.
fn fewest_moves(x: u64, y: u64) -> u64 {
    match (x, y) {
        (1, 0) => 3,
        (2, 2) => 4,
        _ => {
            let at_least = x.div_ceil(2).max((x + y).div_ceil(3));
            if at_least % 2 == (x + y) % 2 { at_least } else { at_least + 1 }
        }
    }
}
