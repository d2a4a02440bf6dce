//! # Travelling Knight
//!
//! - judge: spoj
//! - url: <https://www.spoj.com/problems/TRKNIGHT/>
//! - technique: matrix exponentiation, symmetry
//! - complexity: O(n^6 log k) for each n, and O(n^4 log k) per case
//! - time-limit: 0.839 s
//! - memory-limit: 1536 MB
//! - lesson: 10.3
//!
//! A knight starts in the top-left corner of a 2n x 2n board. Count its walks of at most k moves
//! that end on any corner, modulo 1000007. The walk of no moves counts, and a walk may pass through
//! corners.
//!
//! Input: The number of cases, then `n k` for each.
//!
//! Output: The number of walks for each case.
//!
//! Constraints: There are 1 to 20 cases, n is from 2 to 12, and k from 1 to 10^9.
//!
//! ## Example
//!
//! ```text
//! 3
//! 2 1
//! 2 2
//! 3 3
//! ```
//!
//! ```text
//! 1
//! 5
//! 7
//! ```
//!
//! ## Editorial
//!
//! Walks are counted by powers of the matrix of moves, as in jutge-p19852, but 576 squares make it
//! too large. The board has eight symmetries, and they treat all four corners alike. So fold the
//! board: squares that a symmetry maps to each other become one class, and at most 78 classes
//! remain.
//!
//! The matrix holds the number of moves from one square of each class into each class. One more
//! state is a running total: at each move it keeps its value and adds the walks that stand on a
//! corner.
//!
//! `knights::MatrixPowers` is the method of jutge-p19852. It keeps the matrix M with M^2, M^4 and
//! so on, and `apply(walks, e)` multiplies the row of counts by those that make up M^e. So it gives
//! the number of walks in each state after e moves, in about log e steps.
//!
//! Pitfall: the side is 2n, and the modulus is 1000007. That is 29 x 34483, not a prime, so the sum
//! of powers cannot be found by dividing.
//!
//! Guide: docs/guide/10-profiles.md

use judge_io::{counted_cases, input};
use knights::{Board, MatrixPowers, Square};
use std::collections::HashMap;

const MODULUS: u64 = 1_000_007;
const CORNERS: usize = 0;

fn main() {
    let mut powers_for = HashMap::new();
    for _ in counted_cases() {
        input! { n: i64 in 1..=20, k: u64 in 0..=1_000_000_000_000_000_000 }
        let powers = powers_for.entry(n).or_insert_with(|| MatrixPowers::new(one_move(n), MODULUS));
        let total = class_count(n);
        let mut walks = vec![0; total + 1];
        walks[CORNERS] = 1;
        // The total is one move behind, so it takes k + 1 to count the walks of k moves.
        println!("{}", powers.apply(walks, k + 1)[total]);
    }
}

fn class_count(n: i64) -> usize {
    (n * (n + 1) / 2) as usize
}

/// The class of a square: its distances to the nearest two edges, in either order.
fn class(n: i64, square: Square) -> usize {
    let fold = |line: i64| line.min(2 * n - 1 - line);
    let (row, col) = (fold(square.row), fold(square.col));
    class_count(row.max(col)) + row.min(col) as usize
}

/// The moves between classes. The last state is the running total.
fn one_move(n: i64) -> Vec<Vec<u64>> {
    let total = class_count(n);
    let mut matrix = vec![vec![0; total + 1]; total + 1];
    // This triangle has one square of each class.
    for from in Board::square(n).squares().filter(|square| square.col <= square.row) {
        for to in Board::square(2 * n).moves(from) {
            matrix[class(n, from)][class(n, to)] += 1;
        }
    }
    matrix[CORNERS][total] = 1;
    matrix[total][total] = 1;
    matrix
}
