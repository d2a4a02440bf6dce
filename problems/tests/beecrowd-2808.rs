//! Lists the eight moves, and looks for the target among them.

mod common;
#[path = "../generators/beecrowd-2808.rs"]
pub mod generator;
#[path = "../validators/beecrowd-2808.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("beecrowd-2808");

fn brute_force(input: &str) -> String {
    each_case(input, |source| {
        input! { from source, start: String, target: String }
        if attacks(named(&start), named(&target)) { "VALIDO" } else { "INVALIDO" }
    })
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on([lines(all_pairs())], brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some("[a-hA-H][1-8] [a-hA-H][1-8]").prop_map(lines), brute_force);
}

#[test]
fn a_sample_catches_adding_the_gaps() {
    PROBLEM.exposes("gaps-add-to-3", |input| {
        lines(input.split_whitespace().map(named).tuples().map(|(a, b)| {
            if (a.0 - b.0).abs() + (a.1 - b.1).abs() == 3 { "VALIDO" } else { "INVALIDO" }
        }))
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["a1 b3\na1 c2\n", "A1 B3\n", "a1 a9\n"]);
}
