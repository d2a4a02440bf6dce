//! Tries every pair of squares.

#[path = "wrong/a-narrow-integer.rs"]
pub mod a_narrow_integer;
mod common;
#[path = "../generators/cses-1072.rs"]
pub mod generator;
#[path = "../validators/cses-1072.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("cses-1072");

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), n: i64 }
    lines(
        (1..=n)
            .map(|k| squares(k, k).array_combinations().filter(|&[a, b]| !attacks(a, b)).count()),
    )
}

#[test]
fn stress() {
    PROBLEM.stress((1..=14).prop_map(|n| lines([n])), brute_force);
}

#[test]
fn oeis_a172132() {
    PROBLEM.agrees_on([lines([10])], |_| lines([0, 6, 28, 96, 252, 550, 1056, 1848, 3016, 4662]));
}

#[test]
fn a_sample_catches_overflow() {
    PROBLEM.exposes("overflow", |input| {
        input! { from Input::from(input), n: i64 }
        lines((1..=n).map(|k| (k * k * (k * k - 1) / 2 - 4 * (k - 1) * (k - 2)) as u32))
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_full_tests_catch_a_narrow_integer() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/a-narrow-integer.rs");
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0\n", "10001\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
