//! # Chess
//!
//! - judge: codeforces
//! - url: <https://codeforces.com/problemset/problem/57/E>
//! - technique: breadth-first search, then extrapolation
//! - complexity: O(1): a search 500 moves deep
//! - time-limit: 2 s
//! - memory-limit: 256 MB
//! - lesson: 11.3
//!
//! A knight stands at (0, 0) on an endless board from which n squares are removed. How many squares
//! can it reach in at most k moves without landing on a removed one? The start counts. Give the
//! number modulo 10^9 + 7.
//!
//! Input: `k n`, then n lines with a removed square `x y`.
//!
//! Output: The number of squares.
//!
//! Constraints: k is from 0 to 10^18, and n from 0 to 440. The removed squares differ, are within
//! +-10, and are not (0, 0).
//!
//! ## Example
//!
//! ```text
//! 1 0
//! ```
//!
//! ```text
//! 9
//! ```
//!
//! ## Editorial
//!
//! Print how many squares each level of a breadth-first search adds. Either the knight is shut in
//! and the levels become empty, or, once the search is far from the removed squares, each level has
//! 28 squares more than the one before. That is observed and tested, not proved.
//!
//! So search 500 levels, and add the rest as an arithmetic series. If the last level has r squares,
//! the next j levels have j r + 28 (1 + 2 + ... + j).
//!
//! Pitfall: a long corridor among the removed squares delays the pattern by as many moves as it has
//! squares, so do not stop at the first few steps of 28. And a knight that is shut in gains nothing
//! more.
//!
//! Guide: docs/guide/11-endless.md

use judge_io::{input, reject};
use knights::Square;

const MODULUS: u128 = 1_000_000_007;
const DEPTH: u128 = 500;
/// No square of the search is farther from the origin along an axis.
const REACH: i64 = 2 * DEPTH as i64;
const GROWTH: u128 = 28;

fn main() {
    input! {
        k: u128 in 0..=1_000_000_000_000_000_000, n: usize,
        removed: [(i64 in -10..=10, i64 in -10..=10); n],
    }
    if removed.contains(&(0, 0)) {
        reject("expected (0, 0) not to be removed");
    }
    println!("{}", reachable(k, &removed) % MODULUS);
}

fn reachable(moves: u128, removed: &[(i64, i64)]) -> u128 {
    let searched = moves.min(DEPTH);
    let sizes = level_sizes(searched, removed);
    let (total, last) = (sizes.iter().sum::<u128>(), sizes[sizes.len() - 1]);
    let more = if last == 0 { 0 } else { moves - searched };
    total + more * last + GROWTH * more * (more + 1) / 2
}

/// How many squares are first reached after 0, 1, ..., `depth` moves.
fn level_sizes(depth: u128, removed: &[(i64, i64)]) -> Vec<u128> {
    let width = 2 * REACH + 1;
    let index = |square: Square| ((square.row + REACH) * width + square.col + REACH) as usize;
    let mut is_closed = vec![false; (width * width) as usize];
    for &(x, y) in removed.iter().chain(&[(0, 0)]) {
        is_closed[index(Square::at(x, y))] = true;
    }
    let (mut level, mut sizes) = (vec![Square::at(0, 0)], vec![1]);
    for _ in 0..depth {
        let mut next_level = Vec::new();
        for next in level.into_iter().flat_map(Square::moves) {
            if !is_closed[index(next)] {
                is_closed[index(next)] = true;
                next_level.push(next);
            }
        }
        sizes.push(next_level.len() as u128);
        level = next_level;
    }
    sizes
}
