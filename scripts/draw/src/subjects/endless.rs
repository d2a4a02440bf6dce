//! Patterns on a board with no edges: a growth and a lattice.

use super::centre;
use crate::figure::{Axes, BLUE, Figure, GREEN, PALE, Picture, Scale, Stroke, YELLOW};
use anyhow::{Result, ensure};
use itertools::Itertools;
use knights::{Board, Square};

/// A free square gains a knight when this many attack it.
const ATTACKERS: usize = 4;

/// Only what grows within the board is counted.
pub fn growth(board: Board, count: usize) -> Figure {
    let row = (board.rows - 4) / 2;
    let mut picture = Picture::new(board);
    picture.axes = Axes::Plane { origin: Square::at(row, 0) };
    let band = (0..).flat_map(|i| [(row, 2 * i), (row, 2 * i + 1), (row + 3, 2 * i + 1)]);
    for (row, col) in band.take(count) {
        if board.contains(Square { row, col }) {
            picture.mark(Square { row, col }, "N", YELLOW);
        }
    }
    let placed = picture.cells.len();
    for round in 1.. {
        let has_knight = |square: &Square| picture.cells.contains_key(square);
        let gains_one = |square: &Square| {
            !has_knight(square) && board.moves(*square).filter(has_knight).count() >= ATTACKERS
        };
        let fresh = board.squares().filter(gains_one).collect_vec();
        if fresh.is_empty() {
            break;
        }
        for square in fresh {
            picture.mark(square, round, if round % 2 == 1 { BLUE } else { PALE });
        }
    }
    Figure::new(format!("{placed} knights grow to {}", picture.cells.len()), vec![picture])
        .key("N", YELLOW, "a knight that was placed")
        .key(1, BLUE, "a new knight, and the round in which it appears")
        .remark("x runs to the right, and y up")
}

/// A move, as (x, y).
type Move = (i64, i64);

/// The squares that `u` and `v` reach, and again with the moves that Euclid's algorithm leaves.
pub fn lattice(board: Board, u: Move, v: Move) -> Result<Figure> {
    let area = cross(u, v).abs();
    ensure!(area > 0, "the two moves lie on one line");
    let (mut sideways, mut upright) = (u, v);
    while upright.0 != 0 {
        let times = sideways.0 / upright.0;
        let rest = (sideways.0 - times * upright.0, sideways.1 - times * upright.1);
        (sideways, upright) = (upright, rest);
    }
    let name = if sideways == v { "v" } else { "t" };
    let before = basis(board, [("u", u), ("v", v)]);
    let after = basis(board, [(name, sideways), ("w", (0, upright.1.abs()))]);
    Ok(Figure::new(format!("Both pairs reach the same one square in {area}"), vec![before, after])
        .key("S", YELLOW, "the start, on (0, 0)")
        .key("v", GREEN, "the end of one move")
        .key("x", BLUE, "reached by several moves, forwards or backwards")
        .remark("x runs to the right, and y up"))
}

fn basis(board: Board, moves: [(&str, Move); 2]) -> Picture {
    let [(_, one), (_, other)] = moves;
    let caption = moves.iter().map(|(name, step)| format!("{name} = {step:?}")).join(" and ");
    let (origin, area) = (centre(board), cross(one, other));
    let mut picture = Picture::step(board, Scale::Small, caption);
    picture.axes = Axes::Plane { origin };
    for square in board.squares() {
        let offset = (square.col - origin.col, square.row - origin.row);
        if let Some((name, _)) = moves.iter().find(|(_, step)| *step == offset) {
            picture.mark(square, name, GREEN);
            picture.join(origin, square, Stroke::Bold);
        } else if cross(offset, one) % area == 0 && cross(offset, other) % area == 0 {
            picture.mark(square, "x", BLUE);
        }
    }
    picture.mark(origin, "S", YELLOW);
    picture
}

fn cross(one: Move, other: Move) -> i64 {
    one.0 * other.1 - one.1 * other.0
}
