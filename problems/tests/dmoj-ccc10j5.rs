//! A search over a hash map of squares.

mod common;
#[path = "../generators/dmoj-ccc10j5.rs"]
pub mod generator;
#[path = "../validators/dmoj-ccc10j5.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("dmoj-ccc10j5");

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), start: (i64, i64), target: (i64, i64) }
    lines([distance(8, (start.0 - 1, start.1 - 1), (target.0 - 1, target.1 - 1))])
}

#[test]
fn every_target_from_every_column() {
    let inputs =
        iproduct!(1..=8, 1..=8, 1..=8).map(|(start, x, y)| format!("{start} {start}\n{x} {y}\n"));
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress("[1-8] [1-8]\n[1-8] [1-8]\n", brute_force);
}

#[test]
fn a_sample_catches_moves_that_wrap_round() {
    PROBLEM.exposes("across-the-edge", |input| {
        input! { from Input::from(input), start: (i64, i64), target: (i64, i64) }
        let unmasked =
            |set: u64| [6, 10, 15, 17].iter().fold(0, |next, by| next | set << by | set >> by);
        let bit = |(x, y): Square| 1 << (8 * y + x - 9);
        let mut sets = std::iter::successors(Some(bit(start)), |&set| Some(unmasked(set)));
        lines(sets.position(|set| set & bit(target) != 0))
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1 1 2 2\n", "0 1\n1 1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
