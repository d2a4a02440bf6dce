//! A tour that is joined from blocks.

use crate::figure::{Axes, BLUE, Cell, Figure, GREEN, Picture, Stroke, YELLOW};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use knights::{Board, Square, Tour};

pub fn tour(board: Board) -> Result<Figure> {
    let side = board.rows;
    ensure!(side == board.cols, "a tour needs a square board");
    let tour = Tour::new(side).with_context(|| format!("a board of side {side} has no tour"))?;
    // A tour's row 0 is at the top, and a picture's at the bottom.
    let flipped = |at: Square| Square::at(side - 1 - at.row, at.col);
    let pieces = tour.pieces();
    let piece_of = |line: i64| pieces.iter().position(|piece| piece.contains(&line));
    let block_of = |at: Square| (piece_of(at.row), piece_of(at.col));
    let visits = (0..side).flat_map(|row| tour.row(row)).zip(board.squares());
    let path = visits.sorted().map(|(_, square)| square).collect_vec();

    let mut picture = Picture::new(board);
    picture.axes = Axes::Printed;
    picture.cuts = pieces[1..].iter().map(|piece| piece.start).collect();
    for (visit, &square) in path.iter().enumerate() {
        picture.cells.insert(flipped(square), Cell { label: visit.to_string(), fill: None });
    }
    picture.mark(flipped(path[0]), 0, YELLOW);
    for (visit, (&from, &to)) in path.iter().tuple_windows().enumerate() {
        if block_of(from) == block_of(to) {
            picture.join(flipped(from), flipped(to), Stroke::Plain);
        } else {
            picture.join(flipped(from), flipped(to), Stroke::Red);
            picture.mark(flipped(from), visit, BLUE);
            picture.mark(flipped(to), visit + 1, GREEN);
        }
    }
    Ok(Figure::new(format!("A tour of {side} x {side}, block by block"), vec![picture])
        .key(0, YELLOW, "the start; a number counts the visits from 0")
        .key("", BLUE, "the square from which the knight leaves a block")
        .key("", GREEN, "the entry of the next block")
        .line_key(Stroke::Plain, "a move within a block")
        .line_key(Stroke::Red, "a move that joins two blocks")
        .remark("rows count from the top, and columns from the left"))
}
