//! What several validators check.

// Each validator is a program of its own, and uses only some of this.
#![allow(dead_code)]

use judge_kit::strict::{Checked, Strict};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// For a task that does not say how many cases there may be.
pub const ANY_COUNT: RangeInclusive<i64> = 1..=1_000_000;
pub const BILLION: i64 = 1_000_000_000;

/// A row and a column.
pub type Square = (i64, i64);

/// Checks that `word` is one letter of `first` and then one of `second`.
pub fn two_letters(input: &Strict, word: &str, first: &str, second: &str) -> Checked {
    let letters: Vec<char> = word.chars().collect();
    let is_right = letters.len() == 2 && first.contains(letters[0]) && second.contains(letters[1]);
    input.require(is_right, &format!("one of {first} and then one of {second}"))
}

/// A line of `N` squares from a1 to h8.
pub fn chess_squares<const N: usize>(input: &mut Strict) -> Checked {
    for word in input.words::<N>()? {
        two_letters(input, word, "abcdefgh", "12345678")?;
    }
    Ok(())
}

/// `count` lines, each with a different square.
pub fn different_squares(
    input: &mut Strict,
    count: i64,
    rows: RangeInclusive<i64>,
    cols: RangeInclusive<i64>,
) -> Checked<HashSet<Square>> {
    let mut squares = HashSet::new();
    for _ in 0..count {
        let [row, col] = input.ints([rows.clone(), cols.clone()])?;
        input.require(squares.insert((row, col)), "a square that is not listed yet")?;
    }
    Ok(squares)
}

/// The squares of a grid that hold `wanted`.
pub fn find<T: PartialEq>(grid: &[Vec<T>], wanted: T) -> Vec<Square> {
    let mut squares = Vec::new();
    for (row, cells) in (0..).zip(grid) {
        for (col, cell) in (0..).zip(cells) {
            if *cell == wanted {
                squares.push((row, col));
            }
        }
    }
    squares
}

pub fn jumps((row, col): Square) -> [Square; 8] {
    let moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];
    moves.map(|(down, right)| (row + down, col + right))
}

/// The squares that a knight reaches from `start`, landing only on those that are open.
pub fn reached(start: Square, is_open: impl Fn(Square) -> bool) -> HashSet<Square> {
    let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
    while let Some(square) = waiting.pop() {
        for next in jumps(square) {
            if is_open(next) && seen.insert(next) {
                waiting.push(next);
            }
        }
    }
    seen
}

/// What a grid holds on a square, if the square is on it.
pub fn cell<T: Copy>(grid: &[Vec<T>], (row, col): Square) -> Option<T> {
    grid.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?).copied()
}
