//! One picture of a figure: its caption, board, lines, cells and axes.

use super::Part;
use super::shapes::{INK, Point, colour, line, rounded_box, text, text_width};
use crate::figure::{Axes, Picture, Scale, Stroke};
use knights::Square;

const CAPTION_HEIGHT: i64 = 26;
const LEFT_MARGIN: i64 = 26;
const RIGHT_MARGIN: i64 = 8;
const BOTTOM_MARGIN: i64 = 30;
/// The room between two columns of boxes, for the lines that join them.
const BOX_GAP: i64 = 76;
/// Tiny squares leave room for only every so many numbers on an axis.
const TINY_AXIS_STEP: i64 = 4;

pub fn draw(picture: &Picture) -> Part {
    let grid = Grid::of(picture);
    let board_width = LEFT_MARGIN + grid.width() + RIGHT_MARGIN;
    let width = board_width.max(text_width(&picture.caption));
    let left = (width - board_width) / 2 + LEFT_MARGIN;
    let top = if picture.caption.is_empty() { 0 } else { CAPTION_HEIGHT };
    let font = if picture.scale == Scale::Tiny { 10 } else { 13 };

    let mut svg = text((left + grid.width() / 2, CAPTION_HEIGHT / 2 - 3), &picture.caption);
    svg += &format!("<g transform='translate({left} {top})' font-size='{font}'>\n");
    if picture.scale != Scale::Boxes {
        svg += &grid.board();
    }
    svg += &grid.lines();
    svg += &grid.labels();
    svg += &grid.axes();
    svg += "</g>\n";
    Part { width, height: top + grid.height() + BOTTOM_MARGIN, svg }
}

/// A picture, and the size of its cells in pixels.
struct Grid<'a> {
    picture: &'a Picture,
    across: i64,
    down: i64,
}

impl Grid<'_> {
    fn of(picture: &Picture) -> Grid<'_> {
        let label = text_width(&"0".repeat(picture.widest_label()));
        let square = |least: i64| (least.max(label + 9), least.max(label + 9));
        let (across, down) = match picture.scale {
            Scale::Tiny if picture.widest_label() == 1 => (12, 12),
            Scale::Tiny => (15, 15),
            Scale::Small => square(23),
            Scale::Normal => square(30),
            Scale::Roomy => square(52),
            Scale::Boxes => (label + BOX_GAP, 20),
        };
        Grid { picture, across, down }
    }

    fn width(&self) -> i64 {
        self.picture.board.cols * self.across
    }

    fn height(&self) -> i64 {
        self.picture.board.rows * self.down
    }

    fn centre(&self, at: Square) -> Point {
        (at.col * self.across + self.across / 2, self.height() - at.row * self.down - self.down / 2)
    }

    /// The outline of a square, as a path.
    fn tile(&self, at: Square) -> String {
        let Grid { across, down, .. } = *self;
        let (left, top) = (at.col * across, self.height() - (at.row + 1) * down);
        format!("M{left} {top}h{across}v{down}h-{across}z")
    }

    /// The squares and the borders. With no lines to show, a cell fills its square.
    fn board(&self) -> String {
        let Picture { board, cells, lines, cuts, scale, .. } = self.picture;
        let mut svg = String::new();
        // A chequer would hide a pattern of tiny squares.
        if *scale != Scale::Tiny {
            let darks = board.squares().filter(|at| (at.row + at.col) % 2 == 0);
            let path: String = darks.map(|at| self.tile(at)).collect();
            svg += &format!("<path d='{path}' fill='#e7e2d5'/>\n");
        }
        if lines.is_empty() {
            for (&at, cell) in cells {
                if let Some(fill) = cell.fill {
                    let (path, fill) = (self.tile(at), colour(fill));
                    svg += &format!("<path d='{path}' fill='{fill}' stroke='#fcfbf7'/>\n");
                }
            }
        }
        let (width, height) = (self.width(), self.height());
        let mut borders = format!("M0 0H{width}V{height}H0z");
        for cut in cuts {
            borders += &format!("M{0} 0V{height}M0 {0}H{width}", cut * self.across);
        }
        svg + &format!("<path d='{borders}' fill='none' stroke='{INK}' stroke-width='1.5'/>\n")
    }

    fn lines(&self) -> String {
        // A line leaves a box at its right end, and enters the next at its left.
        let inset = if self.picture.scale == Scale::Boxes { self.box_width() / 2 } else { 0 };
        let mut svg = String::new();
        for stroke in [Stroke::Faint, Stroke::Plain, Stroke::Bold, Stroke::Red] {
            let mut path = String::new();
            for drawn in self.picture.lines.iter().filter(|drawn| drawn.stroke == stroke) {
                let [(x1, y1), (x2, y2)] = drawn.ends.map(|end| self.centre(end));
                path += &format!("M{} {y1}L{} {y2}", x1 + inset, x2 - inset);
            }
            if !path.is_empty() {
                svg += &line(&path, stroke);
            }
        }
        svg
    }

    fn box_width(&self) -> i64 {
        self.across - BOX_GAP + 10
    }

    /// With lines to show, a cell is a box or a disc on top of them.
    fn labels(&self) -> String {
        let mut svg = String::new();
        for (&at, cell) in &self.picture.cells {
            let Some(fill) = cell.fill.map(colour) else { continue };
            let (x, y) = self.centre(at);
            if self.picture.scale == Scale::Boxes {
                svg += &rounded_box((x, y), (self.box_width(), 26), &fill);
            } else if !self.picture.lines.is_empty() {
                let radius = (self.across / 2 - 1).min(13);
                svg += &format!("<circle cx='{x}' cy='{y}' r='{radius}' fill='{fill}'/>\n");
            }
            svg += &text((x, y), &cell.label);
        }
        svg
    }

    fn axes(&self) -> String {
        let picture = self.picture;
        let origin = match picture.axes {
            Axes::Plane { origin } => origin,
            _ => Square::at(0, 0),
        };
        let step = if picture.scale == Scale::Tiny { TINY_AXIS_STEP } else { 1 };
        let mut svg = String::new();
        for row in (0..picture.board.rows).filter(|row| (row - origin.row) % step == 0) {
            let (_, y) = self.centre(Square::at(row, 0));
            svg += &text((-12, y), &picture.row_label(row));
        }
        for col in (0..picture.board.cols).filter(|col| (col - origin.col) % step == 0) {
            let (x, _) = self.centre(Square::at(0, col));
            svg += &text((x, self.height() + 13), &picture.col_label(col));
        }
        svg
    }
}
