//! The checker grows the knights that are printed.

#[path = "../checkers/codeforces-1067c.rs"]
mod checker;
mod common;
#[path = "../generators/codeforces-1067c.rs"]
pub mod generator;
#[path = "../validators/codeforces-1067c.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;

const PROBLEM: Problem = problem!("codeforces-1067c");

#[test]
fn stress() {
    PROBLEM.stress(seeded(generator::small), |_| String::new());
}

#[test]
fn every_n_up_to_150_and_the_largest() {
    PROBLEM.agrees_on((1..=150).chain(998..=1000).map(|n| lines([n])), |_| String::new());
}

#[test]
fn the_checker_rejects_what_is_wrong() {
    let row = |n| lines((0..n).map(|x| format!("{x} 0")));
    assert_eq!(checker::check("10", &row(10), ""), Ok(()));
    assert_eq!(checker::check("11", &row(11), ""), Err("it grows to 11 knights, not 12".into()));
    assert_eq!(checker::check("2", "0 0\n0 0", ""), Err("a square is given twice".into()));
    for output in ["0 0", "0 0\n0 1000000001", "0 0\n1 1\n2 2"] {
        assert_eq!(checker::check("2", output, ""), Err("expected 2 squares within +-10^9".into()));
    }
}

fn two_full_rows(input: &str) -> String {
    input! { from Input::from(input), n: i64 }
    lines((0..n).map(|at| format!("{} {}", at / 2, at % 2)))
}

#[test]
fn a_sample_and_a_small_case_catch_two_full_rows() {
    PROBLEM.exposes("two-rows-are-too-few", two_full_rows);
    PROBLEM.small_cases_catch(two_full_rows);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0\n", "1001\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
