//! A figure as text. Its thick lines are listed, and its thin ones are left out.

use crate::figure::{Axes, Cell, Figure, Picture, Sample, Scale, Stroke};
use anstyle::{RgbColor, Style};
use itertools::Itertools;
use knights::Square;

pub fn render(figure: &Figure) -> String {
    let mut text = format!("{}\n", figure.title);
    for picture in &figure.pictures {
        if !picture.caption.is_empty() {
            text += &format!("\n{}\n", picture.caption);
        }
        text += &grid(picture);
        if matches!(picture.axes, Axes::Chess) {
            text += &thick_lines(picture, figure);
        }
    }
    text += "\n";
    for key in &figure.legend {
        match &key.sample {
            Sample::Cell(cell) => text += &format!("{} {}\n", painted(cell, 2), key.meaning),
            Sample::Nothing => text += &format!("   {}\n", key.meaning),
            Sample::Line(_) => {}
        }
    }
    text
}

fn grid(picture: &Picture) -> String {
    let Picture { board, cells, cuts, .. } = picture;
    let col_labels: Vec<String> = (0..board.cols).map(|col| picture.col_label(col)).collect();
    let width = 1 + col_labels.iter().map(String::len).fold(picture.widest_label(), usize::max);
    let margin = (0..board.rows).map(|row| picture.row_label(row).len()).fold(2, usize::max);
    let gap = |col| if cuts.contains(&col) { " " } else { "" };

    let mut text = String::new();
    for row in (0..board.rows).rev() {
        if cuts.contains(&(board.rows - 1 - row)) {
            text += "\n";
        }
        text += &format!("{:>margin$} ", picture.row_label(row));
        for col in 0..board.cols {
            text += gap(col);
            match cells.get(&Square { row, col }) {
                Some(cell) => text += &painted(cell, width),
                None if picture.scale == Scale::Boxes => text += &" ".repeat(width),
                None => text += &format!("{:>width$}", "."),
            }
        }
        text += "\n";
    }
    text += &" ".repeat(margin + 1);
    for (col, label) in (0..).zip(col_labels) {
        text += &format!("{}{label:>width$}", gap(col));
    }
    text + "\n"
}

/// As in `a pair of the matching: a1-c2 c1-a2`, with the legend's words.
fn thick_lines(picture: &Picture, figure: &Figure) -> String {
    let mut text = String::new();
    for key in &figure.legend {
        let Sample::Line(stroke @ (Stroke::Bold | Stroke::Red)) = key.sample else { continue };
        let lines = picture.lines.iter().filter(|line| line.stroke == stroke);
        let names = lines.map(|line| line.ends.map(Square::name).join("-")).join(" ");
        if !names.is_empty() {
            text += &format!("{}: {names}\n", key.meaning);
        }
    }
    text
}

fn painted(cell: &Cell, width: usize) -> String {
    let style = match cell.fill {
        Some([red, green, blue]) => RgbColor(0, 0, 0).on(RgbColor(red, green, blue)),
        None => Style::new(),
    };
    format!("{style}{:>width$}{style:#}", cell.label)
}
