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
//! Constraints: There are 1 to 100 cases, h and w are from 1 to 10^8, and r from 0 to 10. The rocks
//! differ, and none is on (1, 1) or (h, w).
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
//! Without rocks, a path of a moves (2, 1) and b moves (1, 2) goes 2a + b rows down and a + 2b
//! columns right. So there are a + b = (down + right) / 3 moves, a is `down` less that number, and
//! the moves can be ordered in C(a + b, a) ways, as in atcoder-abc145-d. Lucas's theorem gives C(n,
//! k) modulo a small prime p: write n and k in base p, and multiply the binomial coefficients of
//! their digits.
//!
//! Pitfall: n! is 0 modulo 10007 from n = 10007 on, so dividing factorials fails without Lucas's
//! theorem.
//!
//! Guide: docs/guide/6-dp.md

use judge_io::input;

const PRIME: i64 = 10_007;
const MAX_SIDE: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! { count: usize }
    let mut factorials = vec![1];
    for n in 1..PRIME {
        factorials.push(factorials[n as usize - 1] * n % PRIME);
    }
    for case in 1..=count {
        input! {
            h: i64 in 1..=MAX_SIDE, w: i64 in 1..=MAX_SIDE, r: usize in 0..=1000,
            rocks: [(i64 in 1..=h, i64 in 1..=w); r],
        }
        println!("Case #{}: {}", case, paths_avoiding(rocks, (h, w), &factorials));
    }
}

fn paths_avoiding(rocks: Vec<(i64, i64)>, target: (i64, i64), factorials: &[i64]) -> i64 {
    // In sorted order, a square comes after every rock that a path to it can land on.
    let mut squares = rocks;
    squares.sort_unstable();
    squares.push(target);
    // rock_free[i]: the paths to squares[i] that land on no earlier rock.
    let mut rock_free: Vec<i64> = Vec::new();
    for (i, &square) in squares.iter().enumerate() {
        let mut count = paths((1, 1), square, factorials);
        for first in 0..i {
            count -= rock_free[first] * paths(squares[first], square, factorials);
        }
        rock_free.push(count.rem_euclid(PRIME));
    }
    rock_free[squares.len() - 1]
}

/// The paths between two squares of a board with no rocks.
fn paths(from: (i64, i64), to: (i64, i64), factorials: &[i64]) -> i64 {
    let (down, right) = (to.0 - from.0, to.1 - from.1);
    let moves = (down + right) / 3;
    if (down + right) % 3 != 0 || down < moves || right < moves {
        return 0;
    }
    binomial(moves, down - moves, factorials)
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
