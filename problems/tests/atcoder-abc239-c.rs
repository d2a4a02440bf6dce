//! Tries every point near the first.

mod common;
#[path = "../generators/atcoder-abc239-c.rs"]
pub mod generator;
#[path = "../validators/atcoder-abc239-c.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("atcoder-abc239-c");

fn forked(input: &str, squared: fn(i64) -> i64) -> String {
    input! { from Input::from(input), a: (i64, i64), b: (i64, i64) }
    let at_root_five = |p: Square, q: Square| squared(p.0 - q.0) + squared(p.1 - q.1) == 5;
    let mut near = iproduct!(a.0 - 3..=a.0 + 3, a.1 - 3..=a.1 + 3);
    lines([if near.any(|at| at_root_five(at, a) && at_root_five(at, b)) { "Yes" } else { "No" }])
}

fn brute_force(input: &str) -> String {
    forked(input, |gap| gap * gap)
}

#[test]
fn every_small_case() {
    let inputs = iproduct!(-5..=5, -5..=5).map(|(x, y)| format!("0 0 {x} {y}\n"));
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let far = -1_000_000_000..=1_000_000_000;
    let inputs = (far.clone(), far, -5..=5, -5..=5);
    PROBLEM.stress(
        inputs.prop_map(|(x, y, dx, dy)| format!("{x} {y} {} {}\n", x + dx, y + dy)),
        brute_force,
    );
}

#[test]
fn a_sample_catches_overflow() {
    PROBLEM.exposes("overflow", |input| forked(input, |gap| ((gap * gap) as i32).into()));
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0 0\n3 3\n", "0 0 0 -1000000001\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
