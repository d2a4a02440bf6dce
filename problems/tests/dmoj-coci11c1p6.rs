//! Moves a set of squares, and tests each period at each second.

mod common;
#[path = "../generators/dmoj-coci11c1p6.rs"]
pub mod generator;
#[path = "wrong/square-by-square.rs"]
pub mod square_by_square;
#[path = "../validators/dmoj-coci11c1p6.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("dmoj-coci11c1p6");

/// `clock` gives the second that the periods are tested against.
fn ends(input: &str, clock: impl Fn(i64) -> i64) -> String {
    input! { from Input::from(input), n: usize, t: i64, start: (i64, i64), periods: [[i64; n]; n] }
    let mut now = vec![(start.0 - 1, start.1 - 1)];
    for second in 1..=t {
        let is_open = |at: &Square| clock(second) % periods[at.0 as usize][at.1 as usize] == 0;
        now = now
            .into_iter()
            .flat_map(jumps)
            .filter(inside(n as i64, n as i64))
            .filter(is_open)
            .sorted()
            .dedup()
            .collect();
    }
    counted(now.iter().map(|at| format!("{} {}", at.0 + 1, at.1 + 1)))
}

fn brute_force(input: &str) -> String {
    ends(input, |second| second)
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
fn across_the_end_of_a_block() {
    let board = "1 1\n1 1 3 1\n1 7 1 1\n1 1 1 2\n5 11 1 1\n";
    PROBLEM.agrees_on(
        [3999, 4000, 4001, 4004, 8001, 8085].map(|t| format!("4 {t}\n{board}")),
        brute_force,
    );
}

#[test]
fn a_sample_catches_a_sieve_that_starts_again_in_each_block() {
    PROBLEM.exposes("across-blocks", |input| ends(input, |second| second % 4096));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["2 1\n1 1\n1 1\n1 1\n", "3 1\n1 1\n1 1 1\n1 0 1\n1 1 1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_testing_the_periods_only_at_the_end() {
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), _: usize, t: i64 }
        // Every period divides 0.
        ends(input, |second| if second == t { t } else { 0 })
    });
}

#[test]
fn one_full_test_ends_on_every_square_of_a_colour() {
    let one_colour = squares(30, 30).filter(|(row, col)| (row + col) % 2 == 0);
    let answer = counted(one_colour.map(|(row, col)| format!("{} {}", row + 1, col + 1)));
    largest_input_with(answer.trim_end(), &PROBLEM, generator::largest);
}

#[test]
#[ignore = "waits for the time limit"]
fn the_full_tests_catch_following_each_square() {
    PROBLEM.full_tests_give(Verdict::Tle, "tests/wrong/square-by-square.rs");
}
