//! What a figure shows, whatever it is drawn on.

use knights::{Board, Square};
use std::collections::BTreeMap;

/// Each colour is light enough for dark text.
pub type Rgb = [u8; 3];

pub const YELLOW: Rgb = [255, 196, 61];
pub const BLUE: Rgb = [126, 190, 235];
pub const PALE: Rgb = [214, 234, 248];
pub const GREEN: Rgb = [156, 214, 160];
pub const PINK: Rgb = [246, 170, 160];
pub const VIOLET: Rgb = [200, 178, 236];
pub const GREY: Rgb = [205, 208, 212];

/// One picture, or the steps of a method side by side.
pub struct Figure {
    pub title: String,
    pub pictures: Vec<Picture>,
    pub legend: Vec<Key>,
}

/// A line of the legend: a sample, and what it means.
pub struct Key {
    pub sample: Sample,
    pub meaning: String,
}

pub enum Sample {
    Cell(Cell),
    Line(Stroke),
    /// A remark about the whole figure has no sample.
    Nothing,
}

/// Row 0 is at the bottom.
pub struct Picture {
    pub board: Board,
    /// What tells this step from the others. A figure's only picture needs none.
    pub caption: String,
    pub cells: BTreeMap<Square, Cell>,
    pub lines: Vec<Line>,
    /// The columns and rows, counted from the top left, at which a new block starts.
    pub cuts: Vec<i64>,
    pub axes: Axes,
    pub scale: Scale,
}

pub struct Cell {
    pub label: String,
    /// With no fill, the label is shown only as text, where there are no lines to follow.
    pub fill: Option<Rgb>,
}

pub struct Line {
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

pub enum Axes {
    /// Files and ranks.
    Chess,
    /// x to the right and y up.
    Plane { origin: Square },
    /// Rows from the top and columns from the left, as a program prints them.
    Printed,
    /// A table, with its rows from the bottom up.
    Named { rows: Vec<String>, cols: Vec<String> },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Scale {
    /// For a pattern over hundreds of squares.
    Tiny,
    /// For several boards side by side.
    Small,
    Normal,
    /// So that each of many lines can be followed.
    Roomy,
    /// No board is drawn, and each cell is a box with a line of text.
    Boxes,
}

impl Figure {
    pub fn new(title: impl Into<String>, pictures: Vec<Picture>) -> Figure {
        Figure { title: title.into(), pictures, legend: Vec::new() }
    }

    pub fn key(self, label: impl ToString, fill: Rgb, meaning: &str) -> Figure {
        self.with(Sample::Cell(Cell { label: label.to_string(), fill: Some(fill) }), meaning)
    }

    pub fn line_key(self, stroke: Stroke, meaning: &str) -> Figure {
        self.with(Sample::Line(stroke), meaning)
    }

    pub fn remark(self, text: &str) -> Figure {
        self.with(Sample::Nothing, text)
    }

    fn with(mut self, sample: Sample, meaning: &str) -> Figure {
        self.legend.push(Key { sample, meaning: meaning.into() });
        self
    }
}

impl Picture {
    pub fn new(board: Board) -> Picture {
        Picture::step(board, Scale::Normal, "")
    }

    /// One of several pictures.
    pub fn step(board: Board, scale: Scale, caption: impl Into<String>) -> Picture {
        Picture {
            board,
            caption: caption.into(),
            cells: BTreeMap::new(),
            lines: Vec::new(),
            cuts: Vec::new(),
            axes: Axes::Chess,
            scale,
        }
    }

    pub fn row_label(&self, row: i64) -> String {
        match &self.axes {
            Axes::Chess => (row + 1).to_string(),
            Axes::Plane { origin } => (row - origin.row).to_string(),
            Axes::Printed => (self.board.rows - 1 - row).to_string(),
            Axes::Named { rows, .. } => rows[row as usize].clone(),
        }
    }

    pub fn col_label(&self, col: i64) -> String {
        match &self.axes {
            Axes::Chess => file_name(col).into(),
            Axes::Plane { origin } => (col - origin.col).to_string(),
            Axes::Printed => col.to_string(),
            Axes::Named { cols, .. } => cols[col as usize].clone(),
        }
    }

    pub fn mark(&mut self, square: Square, label: impl ToString, fill: Rgb) {
        self.cells.insert(square, Cell { label: label.to_string(), fill: Some(fill) });
    }

    pub fn join(&mut self, from: Square, to: Square, stroke: Stroke) {
        self.lines.push(Line { ends: [from, to], stroke });
    }

    /// In characters.
    pub fn widest_label(&self) -> usize {
        self.cells.values().map(|cell| cell.label.len()).max().unwrap_or(0)
    }
}

pub fn file_name(col: i64) -> char {
    char::from(b'a' + col as u8)
}
