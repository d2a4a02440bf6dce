//! # Probability of Knight
//!
//! - judge: geeksforgeeks
//! - technique: dynamic programming
//! - complexity: O(k n^2) per case
//! - time-limit: 1 s
//! - compare: float 1e-6
//!
//! A knight on an n x n board makes k moves, each chosen evenly from all eight. What is the chance
//! that it never leaves the board?
//!
//! Work backwards. With no moves left, the chance is 1 on the board and 0 off it. With one more,
//! it is the mean over the eight squares that the knight may land on. A border of zeros, two
//! squares wide, stands for everything off the board.
//!
//! Pitfall: a knight that leaves cannot come back, so the border must stay 0.
//!
//! Limits: n and k up to 1000. Guide: docs/guide/6-dp.md

use judge_io::{Output, cases, input};
use knights::MOVES;

fn main() {
    let mut out = Output::new();
    for _ in cases() {
        input! { n: i64 in 1..=1000, x: i64 in 0..n, y: i64 in 0..n, k: u32 in 0..=1000 }
        writeln!(out, "{:.6}", chance_to_stay(n, (x, y), k));
    }
}

fn chance_to_stay(side: i64, (x, y): (i64, i64), moves: u32) -> f64 {
    let index = |row: i64, col: i64| ((row + 2) * (side + 4) + col + 2) as usize;
    let mut chance = vec![0.0; index(side + 2, 0)];
    for row in 0..side {
        chance[index(row, 0)..index(row, side)].iter_mut().for_each(|square| *square = 1.0);
    }
    for _ in 0..moves {
        let mut earlier = vec![0.0; chance.len()];
        for row in 0..side {
            for &(down, right) in &MOVES {
                let squares = earlier[index(row, 0)..index(row, side)].iter_mut();
                let landings = &chance[index(row + down, right)..];
                squares.zip(landings).for_each(|(square, landing)| *square += landing / 8.0);
            }
        }
        chance = earlier;
    }
    chance[index(x, y)]
}
