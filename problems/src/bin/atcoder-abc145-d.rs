//! # Knight
//!
//! - judge: atcoder
//! - url: <https://atcoder.jp/contests/abc145/tasks/abc145_d>
//! - technique: binomial coefficient
//! - complexity: O(x + y)
//! - time-limit: 2 s
//! - memory-limit: 256 MB
//! - lesson: 6.3
//!
//! A knight starts at (0, 0) and moves only by (+1, +2) or (+2, +1). Count its paths to (x, y),
//! modulo 10^9 + 7.
//!
//! Input: `x y`.
//!
//! Output: The number of paths.
//!
//! Constraints: x and y are from 1 to 10^6.
//!
//! ## Example
//!
//! ```text
//! 3 3
//! ```
//!
//! ```text
//! 2
//! ```
//!
//! ## Editorial
//!
//! The target fixes how many moves of each kind there are, and only their order is free. With a of
//! one kind and b of the other, there are C(a + b, a) orders: the binomial coefficient, (a + b)! /
//! (a! b!).
//!
//! Each move adds 3 to x + y, so there are (x + y) / 3 moves. Each adds at least 1 to x, and what
//! is left of x is the number that add 2. To divide by d modulo the prime p, multiply by d^(p - 2),
//! which is its inverse by Fermat's little theorem.
//!
//! Pitfall: x + y may be a multiple of 3 while a or b comes out negative.
//!
//! Guide: docs/guide/6-dp.md

use judge_io::input;

const PRIME: i64 = 1_000_000_007;

fn main() {
    input! { x: i64 in 0..=100_000_000, y: i64 in 0..=100_000_000 }
    println!("{}", paths(x, y));
}

fn paths(x: i64, y: i64) -> i64 {
    let moves = (x + y) / 3;
    let (long_in_x, long_in_y) = (x - moves, y - moves);
    if (x + y) % 3 != 0 || long_in_x < 0 || long_in_y < 0 {
        return 0;
    }
    binomial(moves, long_in_x)
}

/// C(n, k) = n (n - 1) ... (n - k + 1) / k!
fn binomial(n: i64, k: i64) -> i64 {
    let (mut numerator, mut denominator) = (1, 1);
    for i in 0..k {
        numerator = numerator * (n - i) % PRIME;
        denominator = denominator * (i + 1) % PRIME;
    }
    numerator * power(denominator, PRIME - 2) % PRIME
}

/// Exponentiation by squaring.
fn power(mut base: i64, mut exponent: i64) -> i64 {
    let mut result = 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            result = result * base % PRIME;
        }
        base = base * base % PRIME;
        exponent /= 2;
    }
    result
}
