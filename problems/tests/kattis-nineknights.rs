//! Lists each knight's moves, and looks for another knight among them.

mod common;
#[path = "../generators/kattis-nineknights.rs"]
pub mod generator;
#[path = "../validators/kattis-nineknights.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proconio::marker::Chars;
use proptest::prelude::*;
use proptest::sample::subsequence;

const PROBLEM: Problem = problem!("kattis-nineknights");

fn verdict(input: &str, right_count: fn(usize) -> bool) -> String {
    input! { from Input::from(input), grid: [Chars; 5] }
    let knights = marked(&grid, 'k');
    let attack = knights.iter().array_combinations().any(|[&a, &b]| attacks(a, b));
    lines([if right_count(knights.len()) && !attack { "valid" } else { "invalid" }])
}

#[test]
fn stress() {
    // Knights of one colour are at peace; a stray one may not be.
    let one_colour = subsequence((0..25).step_by(2).collect_vec(), 8..=10);
    let inputs = (one_colour, proptest::option::of(0..25)).prop_map(|(knights, stray)| {
        let letter = |at| if knights.contains(&at) || stray == Some(at) { 'k' } else { '.' };
        lines((0..5).map(|row| (0..5).map(|col| letter(5 * row + col)).join("")))
    });
    PROBLEM.stress(inputs, |input| verdict(input, |count| count == 9));
}

#[test]
fn a_sample_catches_not_counting() {
    PROBLEM.exposes("ten-knights", |input| verdict(input, |count| count >= 9));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(
        validator::validate,
        &[".....\n.....\n.....\n.....\n", "K....\n.....\n.....\n.....\n.....\n"],
    );
}
