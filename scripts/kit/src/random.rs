//! Seeded random numbers for a problem's generator. This file is std only, since it is also
//! compiled into each generator.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// The SplitMix64 sequence.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed)
    }

    pub fn int(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let width = range.end().abs_diff(*range.start()) + 1;
        range.start().wrapping_add_unsigned((mixed ^ (mixed >> 31)) % width)
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.int(0..=choices.len() as i64 - 1) as usize].clone()
    }

    /// A number of cases for a small input: most often one, so that a failure is short.
    pub fn few(&mut self) -> i64 {
        self.pick(&[1, 1, 1, 2, 3])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.int(0..=last as i64) as usize);
        }
    }

    /// From `a1` to `h8`.
    pub fn chess_square(&mut self) -> String {
        format!("{}{}", char::from(self.pick(b"abcdefgh")), self.int(1..=8))
    }

    /// `count` numbers with spaces between them.
    pub fn ints(&mut self, count: usize, range: RangeInclusive<i64>) -> String {
        let numbers: Vec<String> =
            (0..count).map(|_| self.int(range.clone()).to_string()).collect();
        numbers.join(" ")
    }

    /// `count` lines, each made by `line`.
    pub fn lines<T: Display>(
        &mut self,
        count: i64,
        mut line: impl FnMut(&mut Random) -> T,
    ) -> String {
        (0..count).map(|_| format!("{}\n", line(self))).collect()
    }

    /// A line with `count`, and then that many lines.
    pub fn counted<T: Display>(
        &mut self,
        count: i64,
        line: impl FnMut(&mut Random) -> T,
    ) -> String {
        format!("{count}\n{}", self.lines(count, line))
    }

    /// `count` different cells of a grid, as `(row, column)` from 0, in random order.
    pub fn cells(&mut self, count: i64, rows: i64, cols: i64) -> Vec<(i64, i64)> {
        assert!(count <= rows * cols, "the grid has too few cells");
        let mut seen = std::collections::HashSet::new();
        let cells = std::iter::repeat_with(|| (self.int(0..=rows - 1), self.int(0..=cols - 1)));
        cells.filter(|&cell| seen.insert(cell)).take(count as usize).collect()
    }

    /// A grid of letters from `letters`, in which each of `once` then takes a cell of its own.
    pub fn grid(&mut self, rows: i64, cols: i64, letters: &str, once: &str) -> String {
        let mut grid: Vec<Vec<u8>> =
            (0..rows).map(|_| (0..cols).map(|_| self.pick(letters.as_bytes())).collect()).collect();
        for ((row, col), letter) in
            self.cells(once.len() as i64, rows, cols).into_iter().zip(once.bytes())
        {
            grid[row as usize][col as usize] = letter;
        }
        grid.iter().map(|row| format!("{}\n", String::from_utf8_lossy(row))).collect()
    }
}
