//! A search from one end only.

mod common;
#[path = "../generators/boj-7562.rs"]
pub mod generator;
#[path = "../validators/boj-7562.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("boj-7562");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, start: (i64, i64), target: (i64, i64) }
        distance(n, start, target)
    })
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on(every_walk(0, 4..=6), brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some_walks(0, 4..=40), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1\n3\n0 0\n1 1\n", "1\n4\n0 0\n4 1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[UNSTATED_COUNT]);
}
