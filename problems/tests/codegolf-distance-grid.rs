//! A search from the knight.

mod common;
#[path = "../generators/codegolf-distance-grid.rs"]
pub mod generator;
#[path = "../validators/codegolf-distance-grid.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("codegolf-distance-grid");

fn grid(knight: Square) -> String {
    let distances = distances(knight, inside(8, 8));
    lines((0..8).map(|row| (0..8).map(|col| distances[&(row, col)]).join("")))
}

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), x: i64, y: i64 }
    grid((y, x))
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on(squares(8, 8).map(|(x, y)| format!("{x} {y}\n")), brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress("[0-7] [0-7]\n", brute_force);
}

#[test]
fn a_sample_catches_ignoring_the_edges() {
    PROBLEM.exposes("corner", |input| {
        input! { from Input::from(input), x: i64, y: i64 }
        let distances = distances((y + 4, x + 4), inside(16, 16));
        lines((4..12).map(|row| (4..12).map(|col| distances[&(row, col)]).join("")))
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["8 0\n", "0 -1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
