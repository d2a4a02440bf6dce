//! A rectangle of letters.

use crate::marker::Line;
use crate::source::{Readable, RuntimeReadable, Source};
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
        let reader = source.reader();
        let mut allowed = [false; 256];
        self.letters.bytes().filter(u8::is_ascii).for_each(|byte| allowed[byte as usize] = true);
        let spaced = self.letters.contains(' ');
        let mut grid = Vec::new();
        while grid.len() < self.rows {
            let row =
                if spaced { Line::read(reader) } else { reader.next_token().unwrap_or("").into() };
            let has_wrong_length = row.len() > self.cols || (row.len() < self.cols && !spaced);
            if has_wrong_length || row.bytes().any(|byte| !allowed[byte as usize]) {
                #[cfg(not(plain_io))]
                reader.explain_row(&row, grid.len() + 1, self.letters, self.cols);
                reader.refuse();
            }
            grid.push(row.into_bytes());
        }
        for row in &mut grid {
            row.resize(self.cols, b' ');
        }
        grid
    }
}
