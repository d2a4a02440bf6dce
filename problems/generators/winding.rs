//! Boards with one long corridor, on which a knight's distances pass what a byte holds, and what
//! people write for infinity.

use std::collections::HashSet;

type Square = (i64, i64);

const MOVES: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The rows of a square board that is all `wall` but for a corridor of about a third of its squares.
/// Two or more `pieces` stand along it at equal gaps, from the top-left corner to its far end.
pub fn board(side: i64, open: char, wall: char, pieces: &str) -> String {
    let corridor = corridor(side);
    let mut grid = vec![vec![wall; side as usize]; side as usize];
    for &(row, col) in &corridor {
        grid[row as usize][col as usize] = open;
    }
    for (number, piece) in pieces.chars().enumerate() {
        let (row, col) = corridor[number * (corridor.len() - 1) / (pieces.len() - 1)];
        grid[row as usize][col as usize] = piece;
    }
    grid.iter().map(|row| String::from_iter(row) + "\n").collect()
}

/// The longest path of a depth-first search from the corner. It opens only squares that attack no
/// other open one, so there is no short cut. It packs them tightly by staying near the corner.
fn corridor(side: i64) -> Vec<Square> {
    let jumps = |(row, col): Square| {
        let landings = MOVES.into_iter().map(move |(down, right)| (row + down, col + right));
        landings.filter(|(row, col)| (0..side).contains(row) && (0..side).contains(col))
    };
    let mut open = HashSet::from([(0, 0)]);
    let (mut path, mut longest) = (vec![(0, 0)], Vec::new());
    while let Some(&last) = path.last() {
        let can_open = |&square: &Square| {
            !open.contains(&square) && jumps(square).all(|to| to == last || !open.contains(&to))
        };
        if let Some(next) = jumps(last).filter(can_open).min_by_key(|(row, col)| row + col) {
            open.insert(next);
            path.push(next);
        } else {
            if path.len() > longest.len() {
                longest = path.clone();
            }
            path.pop();
        }
    }
    longest
}
