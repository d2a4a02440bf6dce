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
//! A move goes two squares along one axis and one along the other. So take the gap between the two
//! rows, and that between the two columns. One has to be 1 and the other 2. From d4 to b5 the row
//! changes by 1 and the column by 2.
//!
//! Pitfall: gaps that add up to 3 are not enough, as a1 and a4 show.
//!
//! Guide: docs/guide/1-moves.md

use judge_io::{input, is_stdin_empty};
use knights::Square;

fn main() {
    // The task has one pair of squares. The loop lets you try several in one run.
    while !is_stdin_empty() {
        input! { start: Square, target: Square }
        if is_knight_move(start, target) {
            println!("VALIDO");
        } else {
            println!("INVALIDO");
        }
    }
}

fn is_knight_move(start: Square, target: Square) -> bool {
    let row_gap = (start.row - target.row).abs();
    let col_gap = (start.col - target.col).abs();
    (row_gap == 1 && col_gap == 2) || (row_gap == 2 && col_gap == 1)
}
