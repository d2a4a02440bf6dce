//! A search over a hash map of squares.

mod common;
#[path = "../generators/kattis-knightjump.rs"]
pub mod generator;
#[path = "../validators/kattis-knightjump.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proconio::marker::Chars;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("kattis-knightjump");

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), grid: [Chars] }
    lines([maze(&grid, marked(&grid, 'K')[0], '#').get(&(0, 0)).unwrap_or(&-1)])
}

#[test]
fn stress() {
    let inputs = (1..=12usize)
        .prop_flat_map(|n| grid_with(n, n, '#', "K").prop_map(move |grid| format!("{n}\n{grid}")));
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1\n.\n", "2\nK.\n.K\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn the_full_tests_have_a_way_of_thousands_of_moves() {
    let input = largest_input_with("3301", &PROBLEM, generator::largest);
    assert_eq!(brute_force(&input), "3301\n");
}
