//! The checker verifies the tour printed; a search of our own gives a stress test its answer.

#[path = "../checkers/cses-1689.rs"]
mod checker;
mod common;
#[path = "../generators/cses-1689.rs"]
pub mod generator;
#[path = "../validators/cses-1689.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;

const PROBLEM: Problem = problem!("cses-1689");

fn tour_from(start: Square) -> String {
    numbered(8, &tour(8, start).unwrap(), 1)
}

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), x: i64, y: i64 }
    tour_from((y - 1, x - 1))
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on(iproduct!(1..=8, 1..=8).map(|(x, y)| format!("{x} {y}\n")), brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress("[1-8] [1-8]\n", brute_force);
}

fn never_stepping_back(input: &str) -> String {
    input! { from Input::from(input), x: i64, y: i64 }
    warnsdorff_alone(8, (y - 1, x - 1), 1)
}

#[test]
fn a_sample_and_a_small_case_catch_never_stepping_back() {
    PROBLEM.exposes("needs-backtracking", never_stepping_back);
    PROBLEM.small_cases_catch(never_stepping_back);
}

#[test]
fn the_checker_rejects_broken_tours() {
    let mut path = tour(8, (0, 1)).unwrap();
    let check = |path: &[Square], first| checker::check("2 1", &numbered(8, path, first), "");
    assert_eq!(check(&path, 1), Ok(()));
    assert_eq!(check(&path, 0), Err("line 1: \"0\" is not a visit number".into()));
    path.swap(30, 31);
    assert_eq!(check(&path, 1), Err("30 to 31 is not a knight move".into()));
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0 1\n", "1 9\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
