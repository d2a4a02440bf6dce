//! # Knight
//!
//! - judge: atcoder
//! - url: <https://atcoder.jp/contests/abc145/tasks/abc145_d>
//! - technique: binomial coefficient
//! - complexity: O(x + y)
//! - time-limit: 2 s
//!
//! Count the ways from (0, 0) to (x, y) by moves of (1, 2) and (2, 1), modulo 10^9 + 7.
//!
//! The target fixes how many moves of each kind there are, say a and b. Only their order is free,
//! which gives C(a + b, a) ways. The modulus is prime, so by Fermat's little theorem dividing by d
//! is multiplying by d^(p - 2).
//!
//! Pitfall: x + y may be a multiple of 3 while a or b comes out negative.
//!
//! Limits: x and y up to 10^8. Guide: docs/guide/6-dp.md

use judge_io::{Output, input};
use knights::forward_moves;

const PRIME: u64 = 1_000_000_007;

fn main() {
    input! { x: i64 in 0..=100_000_000, y: i64 in 0..=100_000_000 }
    Output::new().line(forward_moves(x, y).map_or(0, |(a, b)| orders(a as u64, b as u64)));
}

/// C(a + b, a) = (b + 1)(b + 2)...(b + a) / a!
fn orders(a: u64, b: u64) -> u64 {
    let (mut above, mut below) = (1, 1);
    for factor in 1..=a {
        above = above * (b + factor) % PRIME;
        below = below * factor % PRIME;
    }
    above * power(below, PRIME - 2) % PRIME
}

fn power(base: u64, exponent: u64) -> u64 {
    match exponent {
        0 => 1,
        _ if exponent % 2 == 1 => base * power(base, exponent - 1) % PRIME,
        _ => power(base * base % PRIME, exponent / 2),
    }
}
