//! Sorts the squares to compare them with the board, and lists the moves of each.

mod common;
#[path = "../generators/boj-1331.rs"]
pub mod generator;
#[path = "../validators/boj-1331.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;
use proptest::sample::select;

const PROBLEM: Problem = problem!("boj-1331");

fn verdict(input: &str, must_close: bool) -> String {
    input! { from Input::from(input), names: [String; 36] }
    let walk = names.iter().map(|name| named(name)).collect_vec();
    let covers = walk.iter().copied().sorted().eq(squares(6, 6));
    let moves = walk.iter().tuple_windows().all(|(&a, &b)| attacks(a, b));
    lines([if covers && moves && (!must_close || attacks(walk[35], walk[0])) {
        "Valid"
    } else {
        "Invalid"
    }])
}

#[test]
fn stress() {
    // Tours, some of them closed, begun anywhere and perhaps with one square overwritten.
    let tours = squares(6, 6).filter_map(|start| tour(6, start)).collect_vec();
    let damage = proptest::option::weighted(0.3, (0..36usize, 0..36usize));
    let inputs = (select(tours), 0..36usize, damage).prop_map(|(mut walk, turn, damage)| {
        walk.rotate_left(turn / 2 * (turn % 2));
        if let Some((to, from)) = damage {
            walk[to] = walk[from];
        }
        lines(walk.into_iter().map(name)).to_uppercase()
    });
    PROBLEM.stress(inputs, |input| verdict(input, true));
}

#[test]
fn a_sample_catches_a_tour_that_does_not_close() {
    PROBLEM.exposes("does-not-close", |input| verdict(input, false));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["A1\n", &"G1\n".repeat(36)]);
}

#[test]
fn a_small_case_catches_a_tour_that_does_not_close() {
    PROBLEM.small_cases_catch(|input| verdict(input, false));
}
