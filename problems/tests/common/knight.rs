//! The knight, the slow and obvious way.

use itertools::{Itertools, iproduct};
use std::collections::HashMap;

/// A row and a column, from 0.
pub type Square = (i64, i64);

pub fn squares(rows: i64, cols: i64) -> impl Iterator<Item = Square> + Clone {
    iproduct!(0..rows, 0..cols)
}

/// The squares at a straight distance of the square root of 5.
pub fn jumps((row, col): Square) -> impl Iterator<Item = Square> + Clone {
    iproduct!(-2..=2, -2..=2)
        .filter(|(a, b)| a * a + b * b == 5)
        .map(move |(a, b)| (row + a, col + b))
}

pub fn attacks(one: Square, other: Square) -> bool {
    jumps(one).contains(&other)
}

pub fn inside(rows: i64, cols: i64) -> impl Fn(&Square) -> bool + Copy {
    move |(row, col)| (0..rows).contains(row) && (0..cols).contains(col)
}

/// The distance to every square that can be reached through `open` ones.
pub fn distances(start: Square, open: impl Fn(&Square) -> bool) -> HashMap<Square, i64> {
    let (mut distances, mut level) = (HashMap::from([(start, 0)]), vec![start]);
    while let Some(moves) = level.first().map(|square| distances[square] + 1) {
        let next = level.into_iter().flat_map(jumps).filter(&open).unique();
        level = next.filter(|square| !distances.contains_key(square)).collect();
        distances.extend(level.iter().map(|&square| (square, moves)));
    }
    distances
}

/// The distance on a square board, or -1.
pub fn distance(side: i64, start: Square, target: Square) -> i64 {
    *distances(start, inside(side, side)).get(&target).unwrap_or(&-1)
}

/// The distances in a grid of letters, from its `start` and around its `wall`s.
pub fn maze(grid: &[Vec<char>], start: Square, wall: char) -> HashMap<Square, i64> {
    let walls = marked(grid, wall);
    distances(start, |at| {
        inside(grid.len() as i64, grid[0].len() as i64)(at) && !walls.contains(at)
    })
}

pub fn marked(grid: &[Vec<char>], letter: char) -> Vec<Square> {
    let all = squares(grid.len() as i64, grid[0].len() as i64);
    all.filter(|&(row, col)| grid[row as usize][col as usize] == letter).collect()
}

/// The paths from (0, 0) that go down and right and avoid `rocks`, by filling in the board.
pub fn forward_paths(target: Square, rocks: &[Square], modulus: u64) -> u64 {
    let mut ways = HashMap::from([((0, 0), 1)]);
    for (row, col) in squares(target.0 + 1, target.1 + 1).skip(1).filter(|at| !rocks.contains(at)) {
        let before =
            [(row - 1, col - 2), (row - 2, col - 1)].map(|at| *ways.get(&at).unwrap_or(&0));
        ways.insert((row, col), (before[0] + before[1]) % modulus);
    }
    *ways.get(&target).unwrap_or(&0)
}

/// A tour from `start`, if there is one. The order of the options only makes it quicker.
pub fn tour(side: i64, start: Square) -> Option<Vec<Square>> {
    fn extend(side: i64, path: Vec<Square>) -> Option<Vec<Square>> {
        if path.len() as i64 == side * side {
            return Some(path);
        }
        let free = |from| jumps(from).filter(inside(side, side)).filter(|to| !path.contains(to));
        let to_edge = |(row, col): Square| row.min(side - 1 - row) + col.min(side - 1 - col);
        let mut options =
            free(path[path.len() - 1]).sorted_by_key(|&to| (free(to).count(), to_edge(to)));
        options.find_map(|next| extend(side, [&path[..], &[next]].concat()))
    }
    extend(side, vec![start])
}

/// The board with each square's place in `path`, counted from `first`.
pub fn numbered(side: i64, path: &[Square], first: usize) -> String {
    let visit = |square| first + path.iter().position(|&other| other == square).unwrap();
    super::lines((0..side).map(|row| (0..side).map(|col| visit((row, col))).join(" ")))
}

/// The board as Warnsdorff's rule numbers it from `first`, never stepping back. The rest is 0.
pub fn warnsdorff_alone(side: i64, start: Square, first: usize) -> String {
    let (mut visits, mut knight) = (HashMap::new(), Some(start));
    while let Some(square) = knight {
        visits.insert(square, first + visits.len());
        let free =
            |from| jumps(from).filter(inside(side, side)).filter(|to| !visits.contains_key(to));
        knight = free(square).min_by_key(|&to| free(to).count());
    }
    let visit = |square| visits.get(&square).copied().unwrap_or(0);
    super::lines((0..side).map(|row| (0..side).map(|col| visit((row, col))).join(" ")))
}
