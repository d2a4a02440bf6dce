//! A search for each pair.

mod common;
#[path = "../generators/beecrowd-1100.rs"]
pub mod generator;
#[path = "../validators/beecrowd-1100.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("beecrowd-1100");

fn brute_force(input: &str) -> String {
    each_case(input, |source| {
        input! { from source, start: String, target: String }
        let moves = distance(8, named(&start), named(&target));
        format!("To get from {start} to {target} takes {moves} knight moves.")
    })
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on([lines(all_pairs())], brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some("[a-h][1-8] [a-h][1-8]").prop_map(lines), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["", "a1 i1\n"]);
}
