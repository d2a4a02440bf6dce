//! Tries every set of k squares.

mod common;
#[path = "../generators/luogu-p8756.rs"]
pub mod generator;
#[path = "../validators/luogu-p8756.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("luogu-p8756");

fn ways(input: &str, clash: fn(Square, Square) -> bool) -> String {
    input! { from Input::from(input), n: i64, m: i64, k: usize }
    let is_peaceful =
        |knights: &Vec<Square>| !iproduct!(knights, knights).any(|(&a, &b)| clash(a, b));
    lines([squares(n, m).combinations(k).filter(is_peaceful).count()])
}

fn brute_force(input: &str) -> String {
    ways(input, attacks)
}

#[test]
fn stress() {
    PROBLEM.stress(seeded(generator::small), brute_force);
}

#[test]
fn edges() {
    PROBLEM.agrees_on(generator::EDGES.iter().map(ToString::to_string), brute_force);
}

#[test]
fn a_sample_catches_remembering_one_column() {
    PROBLEM.exposes("two-columns-back", |input| {
        ways(input, |a, b| attacks(a, b) && (a.1 - b.1).abs() == 1)
    });
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["7 1 1\n", "1 101 1\n", "1 1 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_remembering_one_column() {
    PROBLEM.small_cases_catch(|input| ways(input, |a, b| attacks(a, b) && (a.1 - b.1).abs() == 1));
}
