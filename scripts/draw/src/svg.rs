//! A picture as SVG. It brings its own background, so it reads alike on light and dark pages.

use crate::picture::{Picture, file};
use knights::Square;

const CELL: i64 = 28;
const MARGIN: i64 = 26;
const INK: &str = "#1f2933";

/// `command` goes into the description, so that the figure says how to draw it again.
pub fn render(picture: &Picture, command: &str) -> String {
    let Picture { board, caption, cells, steps, cuts } = picture;
    let (across, down) = (board.cols * CELL, board.rows * CELL);
    let (width, height) =
        (across.max(caption.len() as i64 * 7) + 2 * MARGIN, down + 2 * MARGIN + 6);
    let centre = |at: Square| (at.col * CELL + CELL / 2, down - at.row * CELL - CELL / 2);
    let text =
        |(x, y): (i64, i64), label: &str| format!("<text x='{x}' y='{}'>{label}</text>\n", y + 4);
    let tile = |at: Square| {
        format!("M{} {}h{CELL}v{CELL}h-{CELL}z", at.col * CELL, down - (at.row + 1) * CELL)
    };
    let lines = |is_join: bool| -> String {
        let ends =
            steps.iter().filter(|step| step.is_join == is_join).map(|step| step.ends.map(centre));
        ends.map(|[(x1, y1), (x2, y2)]| format!("M{x1} {y1}L{x2} {y2}")).collect()
    };

    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}' \
         font-family='sans-serif' font-size='12' text-anchor='middle' fill='{INK}'>\n\
         <title>{caption}</title>\n<desc>{command}</desc>\n\
         <rect width='{width}' height='{height}' rx='8' fill='#fcfbf7'/>\n{}\
         <g transform='translate({} {})'>\n",
        text((width / 2, 16), caption),
        (width - across) / 2,
        MARGIN + 6,
    );
    let dark: String = board.squares().filter(|at| (at.row + at.col) % 2 == 0).map(tile).collect();
    svg += &format!("<path d='{dark}' fill='#e7e2d5'/>\n");
    // With lines to show, a cell is a disc on top of them.
    let filled = || {
        cells.iter().filter_map(|(&at, cell)| {
            cell.fill.map(|[red, green, blue]| {
                (at, &cell.label, format!("#{red:02x}{green:02x}{blue:02x}"))
            })
        })
    };
    for (at, _, fill) in filled().filter(|_| steps.is_empty()) {
        svg += &format!("<path d='{}' fill='{fill}'/>\n", tile(at));
    }
    let borders: String =
        cuts.iter().map(|cut| format!("M{0} 0V{down}M0 {0}H{across}", cut * CELL)).collect();
    for (path, colour, thickness) in [
        (format!("M0 0H{across}V{down}H0z{borders}"), INK, 1.5),
        (lines(false), "#3d6b99", 1.3),
        (lines(true), "#d1350f", 4.0),
    ] {
        if !path.is_empty() {
            svg += &format!(
                "<path d='{path}' fill='none' stroke='{colour}' stroke-width='{thickness}'/>\n"
            );
        }
    }
    for (at, label, fill) in filled() {
        let (x, y) = centre(at);
        if !steps.is_empty() {
            svg += &format!("<circle cx='{x}' cy='{y}' r='12.5' fill='{fill}'/>\n");
        }
        svg += &text((x, y), label);
    }
    svg.extend(
        (0..board.rows)
            .map(|row| text((-12, centre(Square::at(row, 0)).1), &(row + 1).to_string())),
    );
    svg.extend(
        (0..board.cols)
            .map(|col| text((centre(Square::at(0, col)).0, down + 12), &file(col).to_string())),
    );
    svg + "</g>\n</svg>\n"
}
