//! The hyper knight's game.

use super::PLANE_AXES;
use crate::figure::{Axes, Figure, PALE, Picture, YELLOW};
use itertools::Itertools;
use knights::{Board, Square};
use std::collections::HashMap;

const HYPER_MOVES: [(i64, i64); 6] = [(1, -2), (-2, 1), (-1, -2), (-2, -1), (-1, -3), (-3, -1)];

pub fn grundy(board: Board) -> Figure {
    let mut picture = Picture::new(board);
    picture.axes = Axes::Plane { origin: Square::at(0, 0) };
    // Play may leave the board, but never the diagonals that cross it.
    let plane = Board::square(board.rows + board.cols);
    let mut numbers: HashMap<Square, usize> = HashMap::new();
    for square in plane.squares().sorted_by_key(|square| square.row + square.col) {
        let onward = HYPER_MOVES.map(|(rows, cols)| {
            numbers.get(&Square::at(square.row + rows, square.col + cols)).copied()
        });
        let mut number = 0;
        while onward.contains(&Some(number)) {
            number += 1;
        }
        numbers.insert(square, number);
        if board.contains(square) {
            picture.mark(square, number, if number == 0 { YELLOW } else { PALE });
        }
    }
    Figure::new("Grundy numbers of the hyper knight", vec![picture])
        .key(0, YELLOW, "with one knight, whoever is to move loses")
        .key(1, PALE, "whoever is to move wins")
        .remark(PLANE_AXES)
}
