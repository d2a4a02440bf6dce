//! A search over a hash map of squares.

mod common;
#[path = "../generators/boj-6004.rs"]
pub mod generator;
#[path = "../validators/boj-6004.rs"]
pub mod validator;

use common::*;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proconio::marker::Chars;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("boj-6004");

fn moves(input: &str) -> Option<i64> {
    input! { from Input::from(input), _: usize, grid: [Chars] }
    maze(&grid, marked(&grid, 'K')[0], '*').get(&marked(&grid, 'H')[0]).copied()
}

#[test]
fn stress() {
    let inputs = (3..=12usize, 3..=12usize).prop_flat_map(|(cols, rows)| {
        grid_with(rows, cols, '*', "KH").prop_map(move |grid| format!("{cols} {rows}\n{grid}"))
    });
    let inputs = inputs.prop_filter("the hay in reach", |input| moves(input).is_some());
    PROBLEM.stress(inputs, |input| lines(moves(input)));
}

#[test]
fn a_sample_catches_ignoring_the_obstacles() {
    PROBLEM.exposes("detour", |input| lines(moves(&input.replace('*', "."))));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["2 3\nK**\n**H\n", "2 1\nKH\n", "3 2\nK*K\n**H\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    // With a side of 1, the hay cannot be reached.
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[1]);
}

#[test]
fn the_full_tests_have_a_way_of_thousands_of_moves() {
    let input = largest_input_with("7396", &PROBLEM, generator::largest);
    assert_eq!(moves(&input), Some(7396));
}

#[test]
fn the_full_tests_catch_a_queue_that_is_too_short() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/a-short-queue.rs");
}
