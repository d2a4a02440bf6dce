//! Looks at every square of the board.

mod common;
#[path = "../generators/gfg-possible-moves.rs"]
pub mod generator;
#[path = "../validators/gfg-possible-moves.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::collection::vec;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("gfg-possible-moves");

fn brute_force(input: &str) -> String {
    each_case(input, |source| {
        input! { from source, rows: usize, cols: usize, grid: [[char; cols]; rows], knight: (i64, i64) }
        marked(&grid, '0').into_iter().filter(|&square| attacks(knight, square)).count()
    })
}

#[test]
fn stress() {
    let inputs = (1..=7usize, 1..=7usize).prop_flat_map(|(rows, cols)| {
        (vec(vec(0..=1, cols), rows), 0..rows, 0..cols).prop_map(move |(grid, row, col)| {
            let grid = lines(grid.iter().map(|row| row.iter().join(" ")));
            format!("{rows} {cols}\n{grid}{row} {col}\n")
        })
    });
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1 2\n0 0\n1 0\n", "1 1\n2\n0 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
