//! # Nine Knights
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/nineknights>
//! - technique: coordinate gaps
//! - complexity: O(1): 25 squares
//! - time-limit: 1 s
//!
//! Does a 5 x 5 board hold exactly nine knights, with none attacking another?
//!
//! List the knights and test each pair by its gaps. Working with pairs of knights, not with moves,
//! means that nothing can fall off the board.
//!
//! Pitfall: a peaceful board with eight knights, or ten, is invalid.
//!
//! Limits: 5 x 5 boards. Guide: docs/guide/1-moves.md

use judge_io::{Grid, Output, input};
use knights::find;

fn main() {
    input! { grid: with Grid { rows: 5, cols: 5, letters: "k." } }
    let knights = find(&grid, b'k');
    let peaceful = knights.iter().all(|one| knights.iter().all(|&other| !one.attacks(other)));
    Output::new().line(if knights.len() == 9 && peaceful { "valid" } else { "invalid" });
}
