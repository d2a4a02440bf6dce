//! # Knight's Trip
//!
//! - judge: kattis
//! - technique: distance formula
//! - complexity: O(1) per square
//! - time-limit: 1 s
//!
//! On a board with no edges, give the distance from (0, 0) to each square.
//!
//! By symmetry only the sizes of the gaps matter, say x >= y. A move gains at most 2 on x and at
//! most 3 on x + y, so at least max(x / 2, (x + y) / 3) are needed. Each changes colour, so their
//! count has the parity of x + y. The least such count is always enough, with two exceptions.
//!
//! Pitfall: (1, 0) takes 3 moves and (2, 2) takes 4, where the bound says 1 and 2.
//!
//! Limits: coordinates within +-10^18. Guide: docs/guide/4-formula.md

use judge_io::{Output, input, until};
use knights::{Square, plane_distance};

const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    let mut out = Output::new();
    for _ in until("END") {
        input! { x: i64 in -FAR..=FAR, y: i64 in -FAR..=FAR }
        out.line(plane_distance(Square::at(0, 0), Square::at(x, y)));
    }
}
