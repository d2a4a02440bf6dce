//! # Knights
//!
//! - judge: jutge
//! - url: <https://jutge.org/problems/P19852_en>
//! - technique: matrix exponentiation
//! - complexity: O(s^3 log m) once and O(s^2 log m) per case, for s <= 81 states
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 10.2
//!
//! Count the ways to put any number of knights, or none, on a board of n rows and m columns with no
//! two attacking, modulo 10^8 + 7.
//!
//! Input: Lines `n m`, until the input ends.
//!
//! Output: The number of ways for each pair.
//!
//! Constraints: n is from 1 to 4, and m from 1 to 10^15. The number of pairs is not stated; our
//! tests have up to 100.
//!
//! ## Example
//!
//! ```text
//! 1 1
//! 1 10
//! 2 1
//! 3 4
//! 4 2
//! 4 10
//! 4 1000000000000000
//! ```
//!
//! ```text
//! 2
//! 1024
//! 4
//! 278
//! 81
//! 18702843
//! 51397909
//! ```
//!
//! ## Editorial
//!
//! As in luogu-p8756, the state is the last two columns. Adding a column changes the counts in the
//! same linear way every time, so it is a multiplication by one matrix, and adding m columns is a
//! multiplication by its m-th power.
//!
//! Squaring the matrix again and again gives its powers 1, 2, 4, 8 and so on, and m is a sum of
//! those (matrix exponentiation). The powers are kept for later cases, and each case applies them
//! to a vector, which is much cheaper than multiplying matrices.
//!
//! Pitfall: the modulus is 10^8 + 7, not 10^9 + 7. It applies to one row as well, where the answer
//! is 2^m.
//!
//! Guide: docs/guide/10-profiles.md

use itertools::iproduct;
use judge_io::{cases_to_end, input};

const MODULUS: u64 = 100_000_007;

type Matrix = Vec<Vec<u64>>;

fn main() {
    // powers[n - 1][i]: the matrix that adds 2^i columns of n rows.
    let mut powers: Vec<Vec<Matrix>> = (1..=4).map(|rows| vec![one_column(rows)]).collect();
    for _ in cases_to_end() {
        input! { n: usize in 1..=4, m: u64 in 0..=1_000_000_000_000_000_000 }
        println!("{}", placements(&mut powers[n - 1], m));
    }
}

/// Tells whether two columns have knights that are `gap` rows apart.
fn clash(one: u32, other: u32, gap: u32) -> bool {
    ((one << gap) | (one >> gap)) & other != 0
}

/// Row p has a 1 in column q if one more column turns state p into state q. State 0 is empty.
fn one_column(rows: u32) -> Matrix {
    let pairs = iproduct!(0..1 << rows, 0..1 << rows);
    let states: Vec<(u32, u32)> = pairs.filter(|&(a, b)| !clash(a, b, 2)).collect();
    let row = |&(a, b): &(u32, u32)| {
        states.iter().map(|&(also_b, c)| u64::from(also_b == b && !clash(a, c, 1))).collect()
    };
    states.iter().map(row).collect()
}

fn placements(powers: &mut Vec<Matrix>, cols: u64) -> u64 {
    let mut ways = vec![0; powers[0].len()];
    ways[0] = 1;
    let mut bit = 0;
    while cols >> bit > 0 {
        if bit == powers.len() {
            let last = &powers[bit - 1];
            let squared = last.iter().map(|row| times(row, last)).collect();
            powers.push(squared);
        }
        if (cols >> bit) & 1 == 1 {
            ways = times(&ways, &powers[bit]);
        }
        bit += 1;
    }
    ways.iter().sum::<u64>() % MODULUS
}

/// A row vector times a matrix. Each sum has 81 terms below 2^54, so it fits before it is reduced.
fn times(vector: &[u64], matrix: &[Vec<u64>]) -> Vec<u64> {
    let mut sums = vec![0; vector.len()];
    for (factor, row) in vector.iter().zip(matrix) {
        for (sum, entry) in sums.iter_mut().zip(row) {
            *sum += factor * entry;
        }
    }
    sums.iter().map(|sum| sum % MODULUS).collect()
}
