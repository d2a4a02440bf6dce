//! A board that is filled a column at a time.

use crate::figure::{BLUE, Figure, GREEN, GREY, PINK, Picture, Scale, file_name};
use anyhow::{Result, ensure};
use itertools::Itertools;
use knights::{Board, Square};

/// A knight reaches this many columns.
const PROFILE_WIDTH: i64 = 2;

/// One step for each column that has a whole profile before it.
pub fn profile(board: Board, knights: &[Square]) -> Result<Figure> {
    ensure!(board.cols > PROFILE_WIDTH, "the board needs a column after its first profile");
    for [one, other] in knights.iter().array_combinations() {
        ensure!(!one.attacks(*other), "{} attacks {}", one.name(), other.name());
    }
    let mut pictures = Vec::new();
    for next in PROFILE_WIDTH..board.cols {
        let in_profile = |square: &Square| (next - PROFILE_WIDTH..next).contains(&square.col);
        let caption = format!("Choosing column {}", file_name(next));
        let mut picture = Picture::step(board, Scale::Roomy, caption);
        for square in board.squares() {
            let label = if knights.contains(&square) { "N" } else { "-" };
            if in_profile(&square) {
                picture.mark(square, label, BLUE);
            } else if square.col < next {
                picture.mark(square, label, GREY);
            } else if square.col == next {
                if knights.iter().any(|knight| in_profile(knight) && knight.attacks(square)) {
                    picture.mark(square, "x", PINK);
                } else {
                    picture.mark(square, "o", GREEN);
                }
            }
        }
        pictures.push(picture);
    }
    Ok(Figure::new("The profile moves along the board", pictures)
        .key("N", BLUE, "the profile: the last two columns, with their knights")
        .key("N", GREY, "earlier columns, which no longer matter")
        .key("x", PINK, "attacked from the profile")
        .key("o", GREEN, "may take a knight"))
}
