//! One function for each thing that can be drawn.

pub mod endless;
pub mod games;
pub mod matching;
pub mod moves;
pub mod profile;
pub mod search;
pub mod tables;
pub mod tour;

use knights::{Board, Square};

const PLANE_AXES: &str = "x runs to the right, and y up";

fn centre(board: Board) -> Square {
    Square::at(board.rows / 2, board.cols / 2)
}

/// As in "1 move" and "2 moves".
fn counted(count: i64, thing: &str) -> String {
    if count == 1 { format!("1 {thing}") } else { format!("{count} {thing}s") }
}
