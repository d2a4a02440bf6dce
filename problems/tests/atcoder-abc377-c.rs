//! Tests every square against every knight.

#[path = "wrong/a-quadratic-search.rs"]
pub mod a_quadratic_search;
mod common;
#[path = "../generators/atcoder-abc377-c.rs"]
pub mod generator;
#[path = "../validators/atcoder-abc377-c.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("atcoder-abc377-c");

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), n: i64, knights: [(i64, i64)] }
    let is_safe = |at: &Square| knights.iter().all(|knight| knight != at && !attacks(*knight, *at));
    lines([iproduct!(1..=n, 1..=n).filter(is_safe).count()])
}

#[test]
fn stress() {
    let inputs = board_with(1..=12, 1..20).prop_map(|(n, knights)| {
        format!(
            "{n} {}",
            counted(knights.iter().unique().map(|(a, b)| format!("{} {}", a + 1, b + 1)))
        )
    });
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn a_sample_catches_counting_an_attacked_knight_twice() {
    PROBLEM.exposes("knight-under-attack", |input| {
        input! { from Input::from(input), n: i64, knights: [(i64, i64)] }
        let attacked =
            knights.iter().flat_map(|&(a, b)| jumps((a - 1, b - 1))).filter(inside(n, n));
        lines([n * n - (knights.len() + attacked.unique().count()) as i64])
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_full_tests_catch_a_quadratic_search() {
    PROBLEM.full_tests_give(Verdict::Tle, "tests/wrong/a-quadratic-search.rs");
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["3 0\n", "3 2\n1 1\n1 1\n", "3 1\n4 1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
