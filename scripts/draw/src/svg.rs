//! A picture as SVG. It brings its own background, so it reads alike on light and dark pages.

use crate::picture::{Picture, Stroke};
use knights::Square;

const MARGIN: i64 = 26;
const INK: &str = "#1f2933";

/// `command` goes into the description, so that the figure says how to draw it again.
pub fn render(picture: &Picture, command: &str) -> String {
    let Picture { board, caption, cells, steps, cuts, .. } = picture;
    let cell = if picture.is_roomy { 64 } else { 28 };
    let (across, down) = (board.cols * cell, board.rows * cell);
    let (width, height) =
        (across.max(caption.len() as i64 * 7) + 2 * MARGIN, down + 2 * MARGIN + 6);
    let centre = |at: Square| (at.col * cell + cell / 2, down - at.row * cell - cell / 2);
    let text =
        |(x, y): (i64, i64), label: &str| format!("<text x='{x}' y='{}'>{label}</text>\n", y + 4);
    let tile = |at: Square| {
        format!("M{} {}h{cell}v{cell}h-{cell}z", at.col * cell, down - (at.row + 1) * cell)
    };
    let lines = |stroke: Stroke| -> String {
        let ends =
            steps.iter().filter(|step| step.stroke == stroke).map(|step| step.ends.map(centre));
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
        cells.iter().filter_map(|(&at, marked)| {
            marked.fill.map(|[red, green, blue]| {
                (at, &marked.label, format!("#{red:02x}{green:02x}{blue:02x}"))
            })
        })
    };
    for (at, _, fill) in filled().filter(|_| steps.is_empty()) {
        svg += &format!("<path d='{}' fill='{fill}'/>\n", tile(at));
    }
    let borders: String =
        cuts.iter().map(|cut| format!("M{0} 0V{down}M0 {0}H{across}", cut * cell)).collect();
    for (path, colour, thickness) in [
        (format!("M0 0H{across}V{down}H0z{borders}"), INK, 1.5),
        (lines(Stroke::Faint), "#9aa5b1", 1.0),
        (lines(Stroke::Plain), "#3d6b99", 1.3),
        (lines(Stroke::Bold), "#1d4e89", 4.0),
        (lines(Stroke::Red), "#d1350f", 4.0),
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
            .map(|row| text((-12, centre(Square::at(row, 0)).1), &picture.row_label(row))),
    );
    svg.extend(
        (0..board.cols)
            .map(|col| text((centre(Square::at(0, col)).0, down + 12), &picture.col_label(col))),
    );
    svg + "</g>\n</svg>\n"
}
