//! What each picture shows, whatever it is drawn on.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use knights::{Board, Distances, Square, Tour, distance, reach};
use std::collections::BTreeMap;

pub type Rgb = [u8; 3];

pub(crate) const KNIGHT: Rgb = [255, 196, 61];
pub(crate) const MARKED: Rgb = [126, 190, 235];

/// Row 0 is rank 1, at the bottom.
pub struct Picture {
    pub board: Board,
    pub caption: String,
    pub cells: BTreeMap<Square, Cell>,
    pub steps: Vec<Step>,
    /// The columns and rows, counted from the top left, at which a new block starts.
    pub cuts: Vec<i64>,
    /// Large squares, so that each of many lines can be followed.
    pub is_roomy: bool,
    /// The axes count from 0, where a chessboard's have files and ranks.
    pub has_coordinates: bool,
}

pub struct Cell {
    pub label: String,
    /// Light enough for dark text.
    pub fill: Option<Rgb>,
}

pub struct Step {
    pub ends: [Square; 2],
    pub stroke: Stroke,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stroke {
    Faint,
    Plain,
    Bold,
    Red,
}

impl Picture {
    pub(crate) fn new(board: Board, caption: String) -> Picture {
        let (cells, steps, cuts) = (BTreeMap::new(), Vec::new(), Vec::new());
        Picture { board, caption, cells, steps, cuts, is_roomy: false, has_coordinates: false }
    }

    pub fn row_label(&self, row: i64) -> String {
        if self.has_coordinates { row.to_string() } else { (row + 1).to_string() }
    }

    pub fn col_label(&self, col: i64) -> String {
        if self.has_coordinates { col.to_string() } else { char::from(b'a' + col as u8).into() }
    }

    pub(crate) fn mark(&mut self, square: Square, label: impl ToString, fill: Rgb) {
        self.cells.insert(square, Cell { label: label.to_string(), fill: Some(fill) });
    }

    pub(crate) fn step(&mut self, from: Square, to: Square) {
        self.steps.push(Step { ends: [from, to], stroke: Stroke::Plain });
    }

    pub fn moves(board: Board, start: Square) -> Picture {
        let caption = format!("Moves from {}: {}", start.name(), board.moves(start).count());
        let mut picture = Picture::new(board, caption);
        picture.mark(start, "N", KNIGHT);
        for next in board.moves(start) {
            picture.mark(next, "x", MARKED);
            picture.step(start, next);
        }
        picture
    }

    /// Each square shows how many others it attacks.
    pub fn attacks(board: Board) -> Picture {
        let pairs = board.squares().flat_map(|from| board.moves(from).map(move |to| (from, to)));
        let pairs = pairs.filter(|(from, to)| from < to).collect_vec();
        let mut picture = Picture::new(board, format!("Attacking pairs: {}", pairs.len()));
        for (from, to) in pairs {
            picture.mark(from, board.moves(from).count(), MARKED);
            picture.mark(to, board.moves(to).count(), MARKED);
            picture.step(from, to);
        }
        picture
    }

    pub fn distance(board: Board, start: Square) -> Picture {
        let mut picture = Picture::new(board, format!("Fewest moves from {}", start.name()));
        let reached =
            board.squares().filter_map(|square| Some((square, distance(board, start, square)?)));
        let reached = reached.collect_vec();
        let greatest = reached.iter().map(|&(_, moves)| moves).fold(1, i64::max);
        for (square, moves) in reached {
            let blend = |near: i64, far: i64| (near + (far - near) * moves / greatest) as u8;
            picture.mark(square, moves, [blend(255, 84), blend(253, 150), blend(225, 222)]);
        }
        picture.mark(start, "N", KNIGHT);
        picture
    }

    pub fn reach(board: Board, start: Square, k: i64) -> Picture {
        let count = reach(board, start, k);
        let mut picture = Picture::new(
            board,
            format!("Squares after exactly {k} moves from {}: {count}", start.name()),
        );
        let is_reached = |moves: i64| count > 0 && moves <= k && (k - moves) % 2 == 0;
        for square in
            board.squares().filter(|&square| distance(board, start, square).is_some_and(is_reached))
        {
            picture.mark(square, "x", MARKED);
        }
        picture.mark(start, "N", KNIGHT);
        picture
    }

    pub fn path(board: Board, start: Square, target: Square) -> Result<Picture> {
        let (left, ends) = (
            Distances::new(board, target, &[]),
            format!("from {} to {}", start.name(), target.name()),
        );
        let length = left.to(start).with_context(|| format!("there is no way {ends}"))?;
        let nearer = |&at: &Square| board.moves(at).find(|&next| left.to(next) < left.to(at));
        let path = std::iter::successors(Some(start), nearer).collect_vec();
        let mut picture = Picture::new(board, format!("Moves {ends}: {length}"));
        path.iter().enumerate().for_each(|(moves, &square)| picture.mark(square, moves, MARKED));
        path.iter().tuple_windows().for_each(|(&from, &to)| picture.step(from, to));
        picture.mark(start, "N", KNIGHT);
        Ok(picture)
    }

    pub fn tour(board: Board) -> Result<Picture> {
        let side = board.rows;
        ensure!(side == board.cols, "a tour needs a square board");
        let tour =
            Tour::new(side).with_context(|| format!("a board of side {side} has no tour"))?;
        let pieces = tour.pieces();
        let block = |at: Square| {
            [side - 1 - at.row, at.col]
                .map(|line| pieces.iter().position(|piece| piece.contains(&line)))
        };
        let visits = (0..side).flat_map(|row| tour.row(row)).zip(board.squares());
        let path =
            visits.sorted().map(|(_, at)| Square::at(side - 1 - at.row, at.col)).collect_vec();

        let mut picture = Picture::new(board, format!("A tour of {side} x {side}, block by block"));
        picture.cuts = pieces[1..].iter().map(|piece| piece.start).collect();
        picture.cells.extend(
            path.iter()
                .enumerate()
                .map(|(visit, &at)| (at, Cell { label: visit.to_string(), fill: None })),
        );
        picture.mark(path[0], 0, KNIGHT);
        for (visit, (&from, &to)) in path.iter().tuple_windows().enumerate() {
            let is_join = block(from) != block(to);
            let stroke = if is_join { Stroke::Red } else { Stroke::Plain };
            picture.steps.push(Step { ends: [from, to], stroke });
            if is_join {
                picture.mark(from, visit, MARKED);
                picture.mark(to, visit + 1, MARKED);
            }
        }
        Ok(picture)
    }
}
