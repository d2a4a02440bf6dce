//! A picture as text, which reads the same once its colours are stripped.

use crate::picture::Picture;
use anstyle::{RgbColor, Style};
use knights::Square;

pub fn render(picture: &Picture) -> String {
    let Picture { board, cells, cuts, .. } = picture;
    let widest_label = picture.col_label(board.cols - 1).len();
    let width = cells.values().map(|cell| cell.label.len()).fold(widest_label, usize::max) + 1;
    let gap = |col| if cuts.contains(&col) { " " } else { "" };
    let mut text = format!("{}\n", picture.caption);
    for row in (0..board.rows).rev() {
        text += if cuts.contains(&(board.rows - 1 - row)) { "\n" } else { "" };
        text += &format!("{:>2} ", picture.row_label(row));
        for col in 0..board.cols {
            let cell = cells.get(&Square { row, col });
            let paint =
                |[red, green, blue]: [u8; 3]| RgbColor(0, 0, 0).on(RgbColor(red, green, blue));
            let style = cell.and_then(|cell| cell.fill).map_or(Style::new(), paint);
            text += &format!(
                "{}{style}{:>width$}{style:#}",
                gap(col),
                cell.map_or(".", |cell| &cell.label)
            );
        }
        text += "\n";
    }
    let files: String = (0..board.cols)
        .map(|col| format!("{}{:>width$}", gap(col), picture.col_label(col)))
        .collect();
    format!("{text}   {files}\n")
}
