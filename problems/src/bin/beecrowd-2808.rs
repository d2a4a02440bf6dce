//! # Knights Again
//!
//! - judge: beecrowd
//! - url: <https://www.beecrowd.com.br/judge/en/problems/view/2808>
//! - technique: coordinate gaps
//! - complexity: O(1) per pair
//! - time-limit: 1 s
//!
//! For each pair of squares, say whether a knight gets from the first to the second in one move.
//!
//! A move goes two squares along one axis and one along the other. So the eight directions need no
//! list: the gaps between the files and between the ranks are 1 and 2, in either order.
//!
//! Pitfall: gaps that add up to 3 are not enough, as a1 and a4 show.
//!
//! Limits: a1 to h8, in either letter case. Guide: docs/guide/1-moves.md

use judge_io::{Output, input, is_stdin_empty};
use knights::Square;

fn main() {
    let mut out = Output::new();
    while !is_stdin_empty() {
        input! { start: Square, target: Square }
        writeln!(out, "{}", if is_knight_move(start, target) { "VALIDO" } else { "INVALIDO" });
    }
}

fn is_knight_move(start: Square, target: Square) -> bool {
    let gaps = ((start.col - target.col).abs(), (start.row - target.row).abs());
    gaps == (1, 2) || gaps == (2, 1)
}
