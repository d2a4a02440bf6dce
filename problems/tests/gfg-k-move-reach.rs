//! Moves the whole set of squares k times.

mod common;
#[path = "../generators/gfg-k-move-reach.rs"]
pub mod generator;
#[path = "../validators/gfg-k-move-reach.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("gfg-k-move-reach");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, start: (i64, i64), k: usize, n: i64 }
        let step = |set: Vec<Square>, _| {
            set.into_iter().flat_map(jumps).filter(inside(n, n)).unique().collect()
        };
        (0..k).fold(vec![start], step).len()
    })
}

#[test]
fn every_small_case() {
    let inputs = (1..=8)
        .map(|n| counted(iproduct!(0..n, 0..n, 0..=9).map(|(i, j, k)| format!("{i} {j} {k} {n}"))));
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let case = (board_with(1..=50, 1), 0..=14);
    let case = case.prop_map(|((n, at), k)| format!("{} {} {k} {n}", at[0].0, at[0].1));
    PROBLEM.stress(some(case).prop_map(lines), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["5 5 1 10\n", "1\n3 0 1 3\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[UNSTATED_COUNT]);
}
