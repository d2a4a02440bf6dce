//! # Nine Knights
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/nineknights>
//! - technique: coordinate gaps
//! - complexity: O(1): 25 squares
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 1.4
//!
//! Does a 5 x 5 board hold exactly nine knights, with none attacking another?
//!
//! Input: Five lines of five letters: `k` is a knight and `.` is empty.
//!
//! Output: `valid` or `invalid`.
//!
//! Constraints: The board is always 5 x 5.
//!
//! ## Example
//!
//! ```text
//! .....
//! ...k.
//! k.k.k
//! .k.k.
//! k.k.k
//! ```
//!
//! ```text
//! valid
//! ```
//!
//! ## Editorial
//!
//! List the knights and test each pair by its gaps. Working with pairs of knights, not with moves,
//! means that nothing can fall off the board.
//!
//! Pitfall: a board with eight knights, or ten, is invalid even if none attacks another.
//!
//! Guide: docs/guide/1-moves.md

use itertools::Itertools;
use judge_io::{Grid, input};
use knights::find;

fn main() {
    input! { grid: with Grid { rows: 5, cols: 5, letters: "k." } }
    let knights = find(&grid, b'k');
    let some_attack = knights.iter().array_combinations().any(|[a, b]| a.attacks(*b));
    println!("{}", if knights.len() == 9 && !some_attack { "valid" } else { "invalid" });
}
