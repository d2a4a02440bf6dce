//! Patterns on a board with no edges: a growth and a lattice.

use super::{PLANE_AXES, centre};
use crate::figure::{Axes, BLUE, Figure, GREEN, PALE, Picture, Scale, Stroke, YELLOW};
use anyhow::{Result, ensure};
use itertools::Itertools;
use knights::{Board, Square};
use std::collections::BTreeMap;

/// A free square gains a knight when this many attack it.
const ATTACKERS: usize = 4;

/// The round in which each knight appears on an endless board. Those of the band have round 0.
fn grown(count: usize) -> BTreeMap<Square, u32> {
    let band = (0..).flat_map(|i| [(0, 2 * i), (0, 2 * i + 1), (3, 2 * i + 1)]);
    let mut rounds: BTreeMap<Square, u32> =
        band.take(count).map(|(row, col)| (Square { row, col }, 0)).collect();
    for round in 1.. {
        let attackers = rounds.keys().flat_map(|knight| knight.moves()).counts();
        let before = rounds.len();
        for (square, count) in attackers {
            if count >= ATTACKERS {
                rounds.entry(square).or_insert(round);
            }
        }
        if rounds.len() == before {
            break;
        }
    }
    rounds
}

/// The smallest board that shows these knights, and the lowest row that has one. Nothing grows
/// beyond the ends of the band, so the first column is 0.
fn extent(rounds: &BTreeMap<Square, u32>) -> (Board, i64) {
    let (mut lowest, mut highest, mut cols) = (0, 0, 0);
    for square in rounds.keys() {
        lowest = lowest.min(square.row);
        highest = highest.max(square.row);
        cols = cols.max(square.col + 1);
    }
    (Board { rows: highest - lowest + 1, cols }, lowest)
}

pub fn board_for_growth(count: usize) -> Board {
    let (board, _) = extent(&grown(count));
    board
}

pub fn growth(board: Board, count: usize) -> Result<Figure> {
    let rounds = grown(count);
    let (needed, lowest) = extent(&rounds);
    ensure!(
        needed.rows <= board.rows && needed.cols <= board.cols,
        "{} knights need a board of {}x{}",
        count,
        needed.rows,
        needed.cols
    );
    let origin = Square::at((board.rows - needed.rows) / 2 - lowest, 0);
    let mut picture = Picture::new(board);
    picture.axes = Axes::Plane { origin };
    for (square, &round) in &rounds {
        let on_board = Square::at(origin.row + square.row, square.col);
        match round {
            0 => picture.mark(on_board, "N", YELLOW),
            _ => picture.mark(on_board, round, if round % 2 == 1 { BLUE } else { PALE }),
        }
    }
    Ok(Figure::new(
        format!("Knights: {count} placed, and {} in the end", rounds.len()),
        vec![picture],
    )
    .key("N", YELLOW, "a knight that was placed")
    .key(1, BLUE, "a new knight, and the round in which it appears")
    .remark(PLANE_AXES))
}

/// A move, as (x, y).
type Move = (i64, i64);

/// The squares that `u` and `v` reach, and again with the moves that Euclid's algorithm leaves.
pub fn lattice(board: Board, u: Move, v: Move) -> Result<Figure> {
    let area = cross(u, v).abs();
    ensure!(area > 0, "the two moves lie on one line");
    let origin = centre(board);
    let fits = |(x, y): Move| board.contains(Square::at(origin.row + y, origin.col + x));
    ensure!(fits(u) && fits(v), "a move from the centre leaves the board; give a larger --board");
    let (mut sideways, mut upright) = (u, v);
    while upright.0 != 0 {
        let times = sideways.0 / upright.0;
        let rest = (sideways.0 - times * upright.0, sideways.1 - times * upright.1);
        (sideways, upright) = (upright, rest);
    }
    let name = if sideways == v { "v" } else { "t" };
    let w = (0, upright.1.abs());
    let before = basis(board, [("u", u), ("v", v)]);
    let after = basis(board, [(name, sideways), ("w", w)]);
    let title = format!("Both pairs reach the same squares: 1 of every {area}");
    let figure = Figure::new(title, vec![before, after])
        .key("S", YELLOW, "the start, on (0, 0)")
        .key("v", GREEN, "the end of one move")
        .key("x", BLUE, "reached by several moves, forwards or backwards")
        .remark(PLANE_AXES);
    if fits(sideways) && fits(w) {
        Ok(figure)
    } else {
        Ok(figure.remark("a move of the second pair ends beyond the board"))
    }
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
