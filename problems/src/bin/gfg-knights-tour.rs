//! # The Knight's tour problem
//!
//! - judge: geeksforgeeks
//! - technique: joining solved blocks
//! - complexity: O(n^2)
//! - time-limit: 1 s
//! - compare: checker
//!
//! Number the squares of an n x n board from 0, in the order of a knight's tour from the top left.
//!
//! Cut the board into blocks with sides from 5 to 10, and snake through them. The knight covers a
//! block and ends one move from the next. Only a few kinds of block occur, whatever n is, and
//! `knights::Tour` finds each by backtracking. A square's number is its number within its block,
//! plus the squares of the blocks before.
//!
//! Pitfall: Warnsdorff's rule alone gets stuck on large boards, and backtracking out of that takes
//! exponential time.
//!
//! Limits: n up to 4000. Guide: docs/guide/7-tours.md

use judge_io::{Output, input};
use knights::Tour;

fn main() {
    input! { n: i64 in 1..=4000 }
    let mut out = Output::new();
    match Tour::new(n) {
        Some(tour) => (0..n).for_each(|row| out.row(tour.row(row))),
        None => out.line("Solution does not exist"),
    }
}
