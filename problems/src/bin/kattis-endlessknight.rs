//! # Endless Knight
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/endlessknight>
//! - technique: Lucas's theorem, first bad step
//! - complexity: O(r^2 log(h + w)) per case
//! - time-limit: 1 s
//!
//! Count the paths of a knight that moves only down and to the right, from (1, 1) to (h, w),
//! landing on none of r rocks, modulo 10007.
//!
//! Without rocks the count is a binomial coefficient, which Lucas's theorem gives digit by digit
//! in base 10007. Sort the rocks, and put the target last. The clean paths to a stop are all the
//! paths to it, less, for each earlier rock, those that meet that rock first.
//!
//! Pitfall: n! is 0 modulo 10007 from n = 10007 on, so dividing factorials fails without Lucas.
//!
//! Limits: sides up to 10^18, 1000 rocks. Guide: docs/guide/6-dp.md

use judge_io::{Output, input};
use knights::forward_moves;

const PRIME: usize = 10_007;
const FAR: i64 = 1_000_000_000_000_000_000;

fn main() {
    input! { count: usize }
    let mut factorials = vec![1; PRIME];
    (1..PRIME).for_each(|n| factorials[n] = factorials[n - 1] * n % PRIME);
    let mut out = Output::new();
    for case in 1..=count {
        input! {
            h: i64 in 1..=FAR, w: i64 in 1..=FAR, r: usize in 0..=1000,
            mut stops: [(i64 in 1..=h, i64 in 1..=w); r],
        }
        stops.sort_unstable();
        stops.push((h, w));
        writeln!(out, "Case #{}: {}", case, clean_paths(&stops, &factorials));
    }
}

fn clean_paths(stops: &[(i64, i64)], factorials: &[usize]) -> usize {
    let paths = |from: (i64, i64), to: (i64, i64)| {
        let moves = forward_moves(to.0 - from.0, to.1 - from.1);
        moves.map_or(0, |(a, b)| orders(a as usize, b as usize, factorials))
    };
    let mut clean: Vec<usize> = Vec::new();
    for &stop in stops {
        let spoilt = clean.iter().zip(stops).map(|(ways, &rock)| ways * paths(rock, stop) % PRIME);
        let spoilt = spoilt.sum::<usize>() % PRIME;
        clean.push((paths((1, 1), stop) + PRIME - spoilt) % PRIME);
    }
    clean[stops.len() - 1]
}

/// C(a + b, a): the product over the digits of a and b, or 0 if adding them carries.
fn orders(a: usize, b: usize, factorials: &[usize]) -> usize {
    // By Wilson's theorem, n! (p - 1 - n)! is 1 for odd n and -1 for even n.
    let inverse = |n: usize| factorials[PRIME - 1 - n] * [PRIME - 1, 1][n % 2] % PRIME;
    match (a % PRIME, b % PRIME) {
        _ if a + b == 0 => 1,
        (x, y) if x + y >= PRIME => 0,
        (x, y) => {
            let digit = factorials[x + y] * inverse(x) % PRIME * inverse(y) % PRIME;
            digit * orders(a / PRIME, b / PRIME, factorials) % PRIME
        }
    }
}
