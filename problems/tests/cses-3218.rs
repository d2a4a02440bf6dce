//! A search on a board whose far edges are too far to matter.

mod common;
#[path = "../generators/cses-3218.rs"]
pub mod generator;
#[path = "../validators/cses-3218.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("cses-3218");

fn brute_force(input: &str) -> String {
    let distances = distances((1, 1), |at| at.0.min(at.1) >= 1 && at.0.max(at.1) < 60);
    input! { from Input::from(input), queries: [(i64, i64)] }
    lines(queries.iter().map(|square| distances[square]))
}

#[test]
fn every_small_case() {
    let inputs = [counted(iproduct!(1..=50, 1..=50).map(|(x, y)| format!("{x} {y}")))];
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some("[1-4]?[1-9] [1-4]?[1-9]").prop_map(counted), brute_force);
}

#[test]
fn a_sample_catches_the_corners_diagonal_neighbour() {
    PROBLEM.exposes("corner-diagonal", |input| {
        input! { from Input::from(input), queries: [(i64, i64)] }
        let on_the_plane = |(x, y): Square| match (x.max(y) - 1, x + y - 2) {
            (1, 1) => 3,
            (2, 4) => 4,
            (long, sum) => (0..)
                .find(|moves| 2 * moves >= long && 3 * moves >= sum && moves % 2 == sum % 2)
                .unwrap(),
        };
        lines(queries.into_iter().map(on_the_plane))
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1\n0 1\n", "1\n1 1000000001\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
