//! A search for each pair.

mod common;
#[path = "../generators/spoj-nakanj.rs"]
pub mod generator;
#[path = "../validators/spoj-nakanj.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("spoj-nakanj");

fn answers(input: &str, margin: i64) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, ends: [String; 2] }
        let [start, target] =
            [0, 1].map(|end| named(&ends[end])).map(|at| (at.0 + margin, at.1 + margin));
        distance(8 + 2 * margin, start, target)
    })
}

fn brute_force(input: &str) -> String {
    answers(input, 0)
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on([counted(all_pairs())], brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some("[a-h][1-8] [a-h][1-8]").prop_map(counted), brute_force);
}

#[test]
fn a_sample_catches_the_corners_diagonal_neighbour() {
    PROBLEM.exposes("corner-diagonal", |input| answers(input, 4));
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["a1 h8\n", "1\na1 h9\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
