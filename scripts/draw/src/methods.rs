//! Pictures for the guide's later chapters: a game, a growth and a lattice.

use crate::picture::{KNIGHT, MARKED, Picture, Rgb};
use anyhow::{Result, ensure};
use itertools::Itertools;
use knights::{Board, Square};
use std::collections::HashMap;

const HYPER_MOVES: [(i64, i64); 6] = [(1, -2), (-2, 1), (-1, -2), (-2, -1), (-1, -3), (-3, -1)];
const PALE: Rgb = [214, 234, 248];

impl Picture {
    pub fn grundy(board: Board) -> Picture {
        let mut picture = Picture::new(board, "Grundy numbers; the mover loses on 0".into());
        picture.has_coordinates = true;
        // Play may leave the board, but never the diagonals that cross it.
        let plane = Board::square(board.rows + board.cols);
        let mut numbers: HashMap<Square, usize> = HashMap::new();
        for square in plane.squares().sorted_by_key(|square| square.row + square.col) {
            let onward = HYPER_MOVES.map(|(rows, cols)| {
                numbers.get(&Square::at(square.row + rows, square.col + cols)).copied()
            });
            let number = (0..).take_while(|&number| onward.contains(&Some(number))).count();
            numbers.insert(square, number);
            if board.contains(square) {
                picture.mark(square, number, if number == 0 { KNIGHT } else { PALE });
            }
        }
        picture
    }

    /// Only what grows within the board is counted.
    pub fn growth(board: Board, count: usize) -> Picture {
        let row = (board.rows - 4) / 2;
        let band =
            (0..).flat_map(|i| [(row, 2 * i), (row, 2 * i + 1), (row + 3, 2 * i + 1)]).take(count);
        let mut fresh = band
            .map(|(row, col)| Square { row, col })
            .filter(|&square| board.contains(square))
            .collect_vec();
        let (mut picture, first) = (Picture::new(board, String::new()), fresh.len());
        fresh.iter().for_each(|&square| picture.mark(square, "N", KNIGHT));
        for round in 1.. {
            let attackers = |square: &Square| {
                board.moves(*square).filter(|from| picture.cells.contains_key(from)).count()
            };
            fresh = board
                .squares()
                .filter(|square| !picture.cells.contains_key(square) && attackers(square) >= 4)
                .collect();
            if fresh.is_empty() {
                break;
            }
            fresh.iter().for_each(|&square| {
                picture.mark(square, round, if round % 2 == 1 { MARKED } else { PALE })
            });
        }
        picture.caption = format!("{first} knights grow to {}", picture.cells.len());
        picture
    }

    /// Each move is a number of files and a number of ranks.
    pub fn lattice(board: Board, moves: [(i64, i64); 2]) -> Result<Picture> {
        let cross = |one: (i64, i64), other: (i64, i64)| one.0 * other.1 - one.1 * other.0;
        let (area, centre) =
            (cross(moves[0], moves[1]).abs(), Square::at(board.rows / 2, board.cols / 2));
        ensure!(area > 0, "the two moves lie on one line");
        let mut picture = Picture::new(
            board,
            format!("{:?} and {:?} reach one square in {area}", moves[0], moves[1]),
        );
        for square in board.squares() {
            let offset = (square.col - centre.col, square.row - centre.row);
            if moves.iter().all(|&step| cross(offset, step) % area == 0) {
                picture.mark(square, "x", MARKED);
            }
            if moves.contains(&offset) {
                picture.step(centre, square);
            }
        }
        picture.mark(centre, "N", KNIGHT);
        Ok(picture)
    }
}
