//! A search over a hash map of squares.

mod common;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("gfg-knight-walk");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, kx: i64, ky: i64, tx: i64, ty: i64 }
        distance(n, (kx - 1, ky - 1), (tx - 1, ty - 1))
    })
}

fn case(n: i64, start: Square, target: Square) -> String {
    format!("{n}\n{} {}\n{} {}", start.0 + 1, start.1 + 1, target.0 + 1, target.1 + 1)
}

#[test]
fn every_small_case() {
    let inputs = (1..=6)
        .map(|n| counted(iproduct!(squares(n, n), squares(n, n)).map(|(a, b)| case(n, a, b))));
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let inputs = some(board_with(1..=40, 2).prop_map(|(n, ends)| case(n, ends[0], ends[1])))
        .prop_map(counted);
    PROBLEM.stress(inputs, brute_force);
}
