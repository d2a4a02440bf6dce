//! # Probability of Knight
//!
//! - judge: geeksforgeeks
//! - technique: dynamic programming
//! - complexity: O(k n^2) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - compare: float 1e-6
//! - lesson: 6.1
//!
//! A knight on an n x n board makes k moves. Each is one of the eight, chosen with equal chance,
//! even if it leaves the board. What is the chance that the knight is never off the board?
//!
//! Input: The number of cases, then `n x y k` for each, where x and y are the start, counted from
//! 0.
//!
//! Output: The chance for each case, to six decimals.
//!
//! Constraints: n and k are at most 100.
//!
//! ## Example
//!
//! ```text
//! 2
//! 8 0 0 3
//! 4 1 2 4
//! ```
//!
//! ```text
//! 0.125000
//! 0.024414
//! ```
//!
//! ## Editorial
//!
//! Use dynamic programming on the number of moves left. With none left, the chance is 1 on every
//! square. With one more, a square's chance is the mean of the chances on the eight squares that
//! the knight may land on.
//!
//! A border of zeros, two squares wide, stands for everything off the board, so that no move needs
//! a test for the edge.
//!
//! Pitfall: a knight that leaves cannot come back, so the border must stay 0.
//!
//! Also accepted: n and k up to 1000. Both at once take about 2 s.
//!
//! Guide: docs/guide/6-dp.md

use itertools::izip;
use judge_io::{Output, cases, input};

const BORDER: usize = 2;

fn main() {
    let mut out = Output::new();
    for _ in cases() {
        input! { n: i64 in 1..=1000, x: i64 in 0..n, y: i64 in 0..n, k: u32 in 0..=1000 }
        writeln!(out, "{:.6}", chance_to_stay(n as usize, (x as usize, y as usize), k));
    }
}

fn chance_to_stay(side: usize, (x, y): (usize, usize), moves: u32) -> f64 {
    let width = side + 2 * BORDER;
    let mut chance = vec![vec![0.0; width]; width];
    let mut with_one_more = chance.clone();
    for row in &mut chance[BORDER..BORDER + side] {
        row[BORDER..BORDER + side].fill(1.0);
    }
    for _ in 0..moves {
        for (row, around) in with_one_more[BORDER..].iter_mut().zip(chance.windows(5)) {
            // The rows two above, one above, one below and two below, five columns at a time.
            let [a, b, c, d] = [0, 1, 3, 4].map(|at| around[at].windows(5));
            for (square, a, b, c, d) in izip!(&mut row[BORDER..], a, b, c, d) {
                *square = (a[1] + a[3] + b[0] + b[4] + c[0] + c[4] + d[1] + d[3]) / 8.0;
            }
        }
        std::mem::swap(&mut chance, &mut with_one_more);
    }
    chance[BORDER + x][BORDER + y]
}
