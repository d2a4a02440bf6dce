//! Fills in the board square by square.

mod common;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proconio::marker::Isize1;
use proptest::collection::vec;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("kattis-endlessknight");

fn answers(input: &str, paths: fn(Square, &[Square], u64) -> u64) -> String {
    let mut case = 0;
    each_case(uncounted(input), |source| {
        input! { from source, target: (Isize1, Isize1), rocks: [(Isize1, Isize1)] }
        let square = |&(row, col): &(isize, isize)| (row as i64, col as i64);
        case += 1;
        format!(
            "Case #{case}: {}",
            paths(square(&target), &rocks.iter().map(square).collect_vec(), 10_007)
        )
    })
}

#[test]
fn stress() {
    // The corner and the rocks are sums of moves, give or take, or they would seldom matter.
    let after = |(a, b): Square| (1 + 2 * a + b, 1 + a + 2 * b);
    let case = ((0..12i64, 0..12i64), 0..4, vec((0..8i64, 0..8i64), 0..=10)).prop_map(
        move |(moves, off, rocks)| {
            let (h, w) = (after(moves).0, after(moves).1 + i64::from(off == 3));
            let rocks =
                rocks.into_iter().map(after).filter(|&at| at.0 <= h && at.1 <= w && at != (1, 1));
            format!(
                "{h} {w} {}",
                counted(rocks.unique().map(|(r, c)| format!("{r} {c}"))).trim_end()
            )
        },
    );
    PROBLEM.stress(some(case).prop_map(counted), |input| answers(input, forward_paths));
}

#[test]
fn a_sample_catches_factorials_without_lucas() {
    // The numerator (a + b)! is 0 here, whatever it is divided by.
    let without_lucas =
        |(h, w): Square, _: &[Square], p| (1..=(h + w) as u64 / 3).fold(1, |f, n| f * n % p);
    PROBLEM.sample_catches("lucas", |input| answers(input, without_lucas));
}
