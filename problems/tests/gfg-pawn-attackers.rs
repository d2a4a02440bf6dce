//! Lists each knight's moves, and looks for the pawn among them.

mod common;
#[path = "../generators/gfg-pawn-attackers.rs"]
pub mod generator;
#[path = "../validators/gfg-pawn-attackers.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proptest::collection::vec;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("gfg-pawn-attackers");

fn attackers(input: &str, attacks: fn(Square, Square) -> bool) -> String {
    input! { from Input::from(input), knights: [(i64, i64)], pawn: (i64, i64) }
    lines([knights.into_iter().filter(|&knight| attacks(knight, pawn)).count()])
}

#[test]
fn stress() {
    let square = || (-3..=3, -3..=3).prop_map(|(x, y)| format!("{x} {y}"));
    let inputs = (vec(square(), 0..20), square())
        .prop_map(|(knights, pawn)| counted(knights) + &pawn + "\n");
    PROBLEM.stress(inputs, |input| attackers(input, attacks));
}

#[test]
fn a_sample_catches_a_product_that_wraps() {
    let wrapping = |a: Square, b: Square| (((a.0 - b.0) * (a.1 - b.1)) as i32).abs() == 2;
    PROBLEM.exposes("overflow", |input| attackers(input, wrapping));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1\n0 0\n", "0\n0 1000000001\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn in_one_full_test_every_knight_attacks() {
    let input = largest_input_with("100000", &PROBLEM, generator::largest);
    assert_eq!(attackers(&input, attacks), "100000\n");
}
