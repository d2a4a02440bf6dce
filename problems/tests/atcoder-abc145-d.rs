//! Fills in the board square by square.

mod common;
#[path = "../generators/atcoder-abc145-d.rs"]
pub mod generator;
#[path = "../validators/atcoder-abc145-d.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("atcoder-abc145-d");

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), target: (i64, i64) }
    lines([forward_paths(target, &[], 1_000_000_007)])
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on(iproduct!(1..=12, 1..=12).map(|(x, y)| format!("{x} {y}\n")), brute_force);
}

#[test]
fn stress() {
    // Most targets cannot be reached, so start from the moves and stray a little.
    let inputs =
        (1..40, 0..40, 0..2).prop_map(|(a, b, off)| format!("{} {}\n", 2 * a + b, a + 2 * b + off));
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0 3\n", "3 1000001\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_dividing_remainders() {
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), x: i64, y: i64 }
        let (moves, mut ways) = ((x + y) / 3, 1);
        if (x + y) % 3 != 0 || x < moves || y < moves {
            return lines([0]);
        }
        for i in 0..x - moves {
            ways = ways * (moves - i) % 1_000_000_007 / (i + 1);
        }
        lines([ways])
    });
}
