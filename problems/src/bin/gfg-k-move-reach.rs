//! # Number of blocks in a chessboard a knight can move to in exactly k moves
//!
//! - judge: geeksforgeeks
//! - technique: counting an octagon
//! - complexity: O(1) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 5.1
//!
//! A knight starts on an n x n board. On how many squares can it stand after exactly k moves? It
//! may return to a square.
//!
//! Input: The number of cases, then a line `i j k n` for each, where i and j are the knight's row
//! and column, counted from 0. The source has no format, so this one is ours.
//!
//! Output: The number of squares for each case.
//!
//! Constraints: n is from 1 to 10^9, and k from 0 to 10^18. The number of cases is not stated; our
//! tests have up to 10,000.
//!
//! ## Example
//!
//! ```text
//! 2
//! 5 5 1 10
//! 0 0 2 10
//! ```
//!
//! ```text
//! 8
//! 10
//! ```
//!
//! ## Editorial
//!
//! For a small k, keep the set of squares and move all of it k times. Draw those sets, and from
//! k = 4 on each is one colour of an octagon, cut off by the edges of the board. That shape can be
//! counted without listing it.
//!
//! The octagon holds the squares that are at most 2k away along each axis, and at most 3k away
//! along both together. So count one colour of the rectangle that the first rule and the board
//! allow, and subtract the four corner triangles that the second rule cuts off.
//!
//! Pitfall: a knight with no move at all (n <= 2, or the centre of 3 x 3) is nowhere after k > 0
//! moves.
//!
//! Guide: docs/guide/5-exactly-k.md

use judge_io::{cases, input, reject};
use knights::{Board, Square};
use std::collections::HashSet;

fn main() {
    // `cases` reads the number of cases.
    for _ in cases() {
        let (board, start, k) = read_case();
        println!("{}", squares_after(board, start, k));
    }
}

fn squares_after(board: Board, start: Square, k: i64) -> i64 {
    if k <= 3 {
        by_stepping(board, start, k)
    } else if board.rows <= 3 {
        // So small a board has no room for the octagon, but its sets repeat from k = 4 on.
        by_stepping(board, start, 4 + k % 2)
    } else {
        by_counting(board, start, k)
    }
}

/// Moves the whole set of squares k times.
fn by_stepping(board: Board, start: Square, k: i64) -> i64 {
    let mut squares = HashSet::from([start]);
    for _ in 0..k {
        let mut next_squares = HashSet::new();
        for square in squares {
            next_squares.extend(board.moves(square));
        }
        squares = next_squares;
    }
    squares.len() as i64
}

/// Counts one colour of the octagon. Needs k >= 4 and a side of at least 4.
fn by_counting(board: Board, start: Square, k: i64) -> i64 {
    // How far the knight gets in each direction: 2k squares, or up to the edge.
    let up = start.row.min(2 * k);
    let down = (board.rows - 1 - start.row).min(2 * k);
    let left = start.col.min(2 * k);
    let right = (board.cols - 1 - start.col).min(2 * k);

    // Half of the rectangle has the colour that the knight ends on. If its size is odd, the colour
    // of its corners has one square more.
    let rectangle = (up + down + 1) * (left + right + 1);
    let ends_on_corner_colour = (up + left) % 2 == k % 2;
    let one_colour = if ends_on_corner_colour { (rectangle + 1) / 2 } else { rectangle / 2 };

    let mut too_far = 0;
    for (rows, cols) in [(up, left), (up, right), (down, left), (down, right)] {
        // A corner that sticks out by t loses (t - 1) + (t - 3) + ... = t^2 / 4 of those squares.
        let sticks_out = (rows + cols - 3 * k).max(0);
        too_far += sticks_out * sticks_out / 4;
    }
    one_colour - too_far
}

fn read_case() -> (Board, Square, i64) {
    input! {
        i: i64 in 0.., j: i64 in 0..,
        k: i64 in 0..=1_000_000_000_000_000_000,
        n: i64 in 1..=1_000_000_000,
    }
    if i >= n || j >= n {
        reject(&format!("square ({}, {}) is off a board of side {}", i, j, n));
    }
    (Board::square(n), Square::at(i, j), k)
}
