//! # Endless Knight
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/endlessknight>
//! - technique: Lucas's theorem, inclusion-exclusion
//! - complexity: O(r^2 log(h + w)) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 6.5
//!
//! A knight on a board of h rows and w columns moves only down and to the right. Count its paths
//! from (1, 1) to (h, w) that land on none of r rocks, modulo 10007.
//!
//! Input: The number of cases. For each: `h w r`, then r lines with a rock's row and column,
//! counted from 1.
//!
//! Output: For case i, `Case #i: N`.
//!
//! Constraints: There are at most 100 cases, h and w are at most 10^8, and r is at most 10.
//!
//! ## Example
//!
//! ```text
//! 5
//! 1 1 0
//! 4 4 1
//! 2 1
//! 3 3 0
//! 7 10 2
//! 1 2
//! 7 1
//! 4 4 1
//! 3 2
//! ```
//!
//! ```text
//! Case #1: 1
//! Case #2: 2
//! Case #3: 0
//! Case #4: 5
//! Case #5: 1
//! ```
//!
//! ## Editorial
//!
//! Count all paths, and subtract those that land on a rock, grouped by the first rock that they
//! land on. No path is then subtracted twice. This is a form of inclusion-exclusion.
//!
//! Without rocks, the number of paths between two squares is a binomial coefficient, as in
//! atcoder-abc145-d. Lucas's theorem gives it modulo a small prime p: write n and k in base p, and
//! multiply the binomial coefficients of their digits.
//!
//! Pitfall: n! is 0 modulo 10007 from n = 10007 on, so dividing factorials fails without Lucas's
//! theorem.
//!
//! Also accepted: sides up to 10^18, and 1000 rocks.
//!
//! Guide: docs/guide/6-dp.md

use judge_io::{Output, input};
use knights::forward_moves;

const PRIME: i64 = 10_007;
const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! { count: usize }
    let mut factorials = vec![1];
    for n in 1..PRIME {
        factorials.push(factorials[n as usize - 1] * n % PRIME);
    }
    let mut out = Output::new();
    for case in 1..=count {
        input! {
            h: i64 in 1..=FAR, w: i64 in 1..=FAR, r: usize in 0..=1000,
            stops: [(i64 in 1..=h, i64 in 1..=w); r],
        }
        writeln!(out, "Case #{}: {}", case, paths_avoiding(stops, (h, w), &factorials));
    }
}

fn paths_avoiding(rocks: Vec<(i64, i64)>, target: (i64, i64), factorials: &[i64]) -> i64 {
    let paths = |from: (i64, i64), to: (i64, i64)| match forward_moves(to.0 - from.0, to.1 - from.1)
    {
        Some((a, b)) => binomial(a + b, a, factorials),
        None => 0,
    };
    // In sorted order, a square comes after every rock that a path to it can land on.
    let mut squares = rocks;
    squares.sort_unstable();
    squares.push(target);
    // rock_free[i]: the paths to squares[i] that land on no earlier rock.
    let mut rock_free: Vec<i64> = Vec::new();
    for (i, &square) in squares.iter().enumerate() {
        let blocked: i64 =
            (0..i).map(|first| rock_free[first] * paths(squares[first], square)).sum();
        rock_free.push((paths((1, 1), square) - blocked).rem_euclid(PRIME));
    }
    rock_free[squares.len() - 1]
}

/// C(n, k) modulo the prime, by Lucas's theorem.
fn binomial(n: i64, k: i64, factorials: &[i64]) -> i64 {
    if k == 0 {
        return 1;
    }
    let (n_digit, k_digit) = ((n % PRIME) as usize, (k % PRIME) as usize);
    if k_digit > n_digit {
        return 0;
    }
    let denominator = factorials[k_digit] * factorials[n_digit - k_digit] % PRIME;
    // By Fermat's little theorem, dividing by d is multiplying by d^(p - 2).
    let of_digits = factorials[n_digit] * power(denominator, PRIME - 2) % PRIME;
    of_digits * binomial(n / PRIME, k / PRIME, factorials) % PRIME
}

fn power(base: i64, exponent: i64) -> i64 {
    match exponent {
        0 => 1,
        _ if exponent % 2 == 1 => base * power(base, exponent - 1) % PRIME,
        _ => power(base * base % PRIME, exponent / 2),
    }
}
