//! A search over a hash map of squares.

mod common;
#[path = "../generators/gfg-knight-walk.rs"]
pub mod generator;
#[path = "../validators/gfg-knight-walk.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("gfg-knight-walk");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, kx: i64, ky: i64, tx: i64, ty: i64 }
        distance(n, (kx - 1, ky - 1), (tx - 1, ty - 1))
    })
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on(every_walk(1, 1..=6), brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some_walks(1, 1..=40), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["6 4 5 1 1\n", "1\n1001\n1 1\n1 1\n", "1\n4\n0 0\n1 1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[UNSTATED_COUNT]);
}
