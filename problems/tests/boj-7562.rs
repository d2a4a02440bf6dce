//! A search from one end only.

mod common;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("boj-7562");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, start: (i64, i64), target: (i64, i64) }
        distance(n, start, target)
    })
}

fn case(n: i64, start: Square, target: Square) -> String {
    format!("{n}\n{} {}\n{} {}", start.0, start.1, target.0, target.1)
}

#[test]
fn every_small_case() {
    let inputs = (1..=6)
        .map(|n| counted(iproduct!(squares(n, n), squares(n, n)).map(|(a, b)| case(n, a, b))));
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let inputs = some(board_with(4..=40, 2).prop_map(|(n, ends)| case(n, ends[0], ends[1])))
        .prop_map(counted);
    PROBLEM.stress(inputs, brute_force);
}
