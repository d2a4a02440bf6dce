//! Fills in the board square by square.

mod common;
#[path = "../generators/atcoder-abc145-d.rs"]
pub mod generator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("atcoder-abc145-d");

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), target: (i64, i64) }
    lines([forward_paths(target, &[], 1_000_000_007)])
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on(iproduct!(1..=12, 1..=12).map(|(x, y)| format!("{x} {y}\n")), brute_force);
}

#[test]
fn stress() {
    // Most targets cannot be reached, so start from the moves and stray a little.
    let inputs =
        (1..40, 0..40, 0..2).prop_map(|(a, b, off)| format!("{} {}\n", 2 * a + b, a + 2 * b + off));
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}
