//! A figure as SVG. It brings its own background, so it reads alike on light and dark pages.

mod picture;
mod shapes;

use crate::figure::{Figure, Key, Sample};
use shapes::{INK, Point, colour, line, text, text_width};

/// Pictures go on to a new row rather than pass the width of a page of the book, in pixels.
const PAGE_WIDTH: i64 = 730;
const PADDING: i64 = 10;
const TITLE_HEIGHT: i64 = 34;
const KEY_HEIGHT: i64 = 24;
const SAMPLE_WIDTH: i64 = 32;

/// A part of the figure, drawn from its own top-left corner.
struct Part {
    width: i64,
    height: i64,
    svg: String,
}

impl Part {
    fn at(&self, left: i64, top: i64) -> String {
        format!("<g transform='translate({left} {top})'>\n{}</g>\n", self.svg)
    }
}

/// `command` goes into the description, so that the figure says how to draw it again.
pub fn render(figure: &Figure, command: &str) -> String {
    let (title, legend) = (title(&figure.title), legend(&figure.legend));
    let rows = in_rows(figure.pictures.iter().map(picture::draw));
    let widest = rows.iter().map(|row| width_of(row)).fold(title.width.max(legend.width), i64::max);
    let width = widest + 2 * PADDING;

    // The words start at the left, which is the part of a wide figure that a phone shows first.
    let mut body = title.at(PADDING, 0);
    let mut top = title.height;
    for row in &rows {
        let mut left = (width - width_of(row)) / 2;
        for part in row {
            body += &part.at(left, top);
            left += part.width;
        }
        top += row.iter().map(|part| part.height).fold(0, i64::max);
    }
    body += &legend.at(PADDING, top);
    let height = top + legend.height + PADDING / 2;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' \
         viewBox='0 0 {width} {height}' font-family='sans-serif' font-size='13' \
         text-anchor='middle' fill='{INK}'>\n\
         <title>{}</title>\n<desc>{command}</desc>\n\
         <rect width='{width}' height='{height}' rx='8' fill='#fcfbf7'/>\n{body}</svg>\n",
        figure.title
    )
}

fn width_of(row: &[Part]) -> i64 {
    row.iter().map(|part| part.width).sum()
}

fn in_rows(parts: impl Iterator<Item = Part>) -> Vec<Vec<Part>> {
    let mut rows: Vec<Vec<Part>> = Vec::new();
    for part in parts {
        match rows.last_mut() {
            Some(row) if width_of(row) + part.width <= PAGE_WIDTH => row.push(part),
            _ => rows.push(vec![part]),
        }
    }
    rows
}

fn title(title: &str) -> Part {
    // Bold letters are about an eighth wider.
    let width = text_width(title) * 9 / 8;
    let words = text((2, TITLE_HEIGHT / 2), title);
    Part {
        width,
        height: TITLE_HEIGHT,
        svg: format!("<g font-weight='bold' text-anchor='start'>\n{words}</g>\n"),
    }
}

fn legend(keys: &[Key]) -> Part {
    let mut svg = String::new();
    for (row, key) in (0..).zip(keys) {
        let middle = row * KEY_HEIGHT + KEY_HEIGHT / 2;
        svg += &sample(&key.sample, (12, middle));
        svg += &format!(
            "<g text-anchor='start'>{}</g>\n",
            text((SAMPLE_WIDTH, middle), &key.meaning).trim_end()
        );
    }
    let widest = keys.iter().map(|key| text_width(&key.meaning)).fold(0, i64::max);
    let svg = format!("<g class='legend'>\n{svg}</g>\n");
    Part { width: SAMPLE_WIDTH + widest, height: keys.len() as i64 * KEY_HEIGHT, svg }
}

fn sample(sample: &Sample, (x, y): Point) -> String {
    match sample {
        Sample::Cell(cell) => {
            let fill = cell.fill.map_or("none".into(), colour);
            shapes::rounded_box((x, y), (20, 20), &fill) + &text((x, y), &cell.label)
        }
        Sample::Line(stroke) => line(&format!("M{} {y}h24", x - 12), *stroke),
        Sample::Nothing => String::new(),
    }
}
