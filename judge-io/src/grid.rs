//! A rectangle of letters.

use crate::marker::Line;
use crate::source::RuntimeReadable;
use crate::{Readable, Source, refuse};
use std::io::BufRead;

/// Reads `rows` rows of exactly `cols` ASCII letters, each one of `letters`.
///
/// A row is a word. If a space is one of the letters, a row is a [`Line`] instead, and spaces that
/// an editor trimmed from its end are put back; it then needs one letter that is not a space.
///
/// ```
/// use judge_io::{Grid, Reader, input};
/// input! { from Reader::from(".#\nK.\n"), grid: with Grid { rows: 2, cols: 2, letters: ".#K" } }
/// assert_eq!(grid, [b".#", b"K."]);
/// ```
pub struct Grid<'a> {
    /// The number of rows.
    pub rows: usize,
    /// The number of letters in a row.
    pub cols: usize,
    /// The letters allowed.
    pub letters: &'a str,
}

impl RuntimeReadable for Grid<'_> {
    type Output = Vec<Vec<u8>>;
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Vec<Vec<u8>> {
        let is_spaced = self.letters.contains(' ');
        let is_allowed = |byte: u8| byte.is_ascii() && self.letters.bytes().any(|it| it == byte);
        let mut grid = Vec::new();
        while grid.len() < self.rows {
            let row = if is_spaced { Line::read(source) } else { String::read(source) };
            let fits = row.len() == self.cols || (is_spaced && row.len() < self.cols);
            if !fits || !row.bytes().all(is_allowed) {
                refuse(&row, &format!("a row is {} letters from {:?}", self.cols, self.letters));
            }
            grid.push(row.into_bytes());
        }
        for row in &mut grid {
            row.resize(self.cols, b' ');
        }
        grid
    }
}
