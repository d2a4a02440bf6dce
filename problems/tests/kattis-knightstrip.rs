//! A search on a board whose edges are too far to matter.

mod common;
#[path = "../generators/kattis-knightstrip.rs"]
pub mod generator;
#[path = "../validators/kattis-knightstrip.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::{input, read_value};
use proptest::prelude::*;

const PROBLEM: Problem = problem!("kattis-knightstrip");

fn brute_force(input: &str) -> String {
    let distances = distances((0, 0), |at| at.0.abs().max(at.1.abs()) < 36);
    each_case(
        input.strip_suffix("END\n").unwrap(),
        |source| distances[&read_value!(from source, (i64, i64))],
    )
}

#[test]
fn every_small_case() {
    let inputs = [lines(iproduct!(-30..=30, -30..=30).map(|(x, y)| format!("{x} {y}"))) + "END\n"];
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let inputs = some((-30..=30, -30..=30).prop_map(|(x, y)| format!("{x} {y}")))
        .prop_map(|cases| lines(cases) + "END\n");
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn a_sample_catches_the_bound_without_its_exceptions() {
    PROBLEM.exposes("exceptions", |input| {
        each_case(input.strip_suffix("END\n").unwrap(), |source| {
            input! { from source, x: i64, y: i64 }
            let (long, sum) = (x.abs().max(y.abs()), x.abs() + y.abs());
            (0..)
                .find(|moves| 2 * moves >= long && 3 * moves >= sum && moves % 2 == sum % 2)
                .unwrap()
        })
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1 2\n", "1000000001 0\nEND\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
