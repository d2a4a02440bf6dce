//! A search from the corner.

mod common;
#[path = "../generators/cses-3217.rs"]
pub mod generator;
#[path = "../validators/cses-3217.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("cses-3217");

fn grid(input: &str, show: fn(i64) -> String) -> String {
    input! { from Input::from(input), n: i64 }
    let distances = distances((0, 0), inside(n, n));
    lines((0..n).map(|row| (0..n).map(|col| show(distances[&(row, col)])).join(" ")))
}

fn brute_force(input: &str) -> String {
    grid(input, |moves| moves.to_string())
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on((4..=30).map(|n| lines([n])), brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress((4..=70).prop_map(|n| lines([n])), brute_force);
}

#[test]
fn a_sample_catches_printing_one_digit() {
    PROBLEM
        .exposes("two-digits", |input| grid(input, |moves| char::from(b'0' + moves as u8).into()));
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["3\n", "1001\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
