//! # Knights Again
//!
//! - judge: beecrowd
//! - url: <https://www.beecrowd.com.br/judge/en/problems/view/2808>
//! - technique: coordinate gaps
//! - complexity: O(1) per pair
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 1.1
//!
//! Does a knight get from one square of a chessboard to another in one move?
//!
//! Input: One line with two squares, such as `d4 b5`.
//!
//! Output: `VALIDO` if it does, else `INVALIDO`.
//!
//! Constraints: Squares are a1 to h8.
//!
//! ## Example
//!
//! ```text
//! d4 b5
//! ```
//!
//! ```text
//! VALIDO
//! ```
//!
//! ## Editorial
//!
//! A move goes two squares along one axis and one along the other, so compare the gaps.
//!
//! Pitfall: gaps that add up to 3 are not enough, as a1 and a4 show.
//!
//! Guide: docs/guide/1-moves.md

use judge_io::{input, is_stdin_empty};
use knights::Square;

fn main() {
    while !is_stdin_empty() {
        input! { start: Square, target: Square }
        println!("{}", if is_knight_move(start, target) { "VALIDO" } else { "INVALIDO" });
    }
}

fn is_knight_move(start: Square, target: Square) -> bool {
    let gaps = ((start.col - target.col).abs(), (start.row - target.row).abs());
    gaps == (1, 2) || gaps == (2, 1)
}
