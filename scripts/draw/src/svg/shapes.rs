//! The elements that a figure is made of.

use crate::figure::{Rgb, Stroke};

pub const INK: &str = "#1f2933";

/// In pixels, to the right and down.
pub type Point = (i64, i64);

pub fn colour([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The viewer chooses the font, so this allows for a wide one.
pub fn text_width(words: &str) -> i64 {
    words.len() as i64 * 7
}

pub fn text((x, y): Point, words: &str) -> String {
    if words.is_empty() {
        return String::new();
    }
    format!("<text x='{x}' y='{y}' dy='.35em'>{words}</text>\n")
}

pub fn rounded_box((x, y): Point, (width, height): (i64, i64), fill: &str) -> String {
    let (left, top) = (x - width / 2, y - height / 2);
    format!("<rect x='{left}' y='{top}' width='{width}' height='{height}' rx='5' fill='{fill}'/>\n")
}

/// `path` is in SVG's own notation.
pub fn line(path: &str, stroke: Stroke) -> String {
    let (colour, thickness) = match stroke {
        Stroke::Faint => ("#8b97a4", 1.0),
        Stroke::Plain => ("#3d6b99", 1.6),
        Stroke::Bold => ("#1d4e89", 4.0),
        Stroke::Red => ("#d1350f", 4.0),
    };
    format!("<path d='{path}' fill='none' stroke='{colour}' stroke-width='{thickness}'/>\n")
}
