//! A search from the knight.

mod common;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::{input, read_value};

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
fn a_sample_catches_row_before_column() {
    PROBLEM.sample_catches("column-first", |input| {
        grid(read_value!(from Input::from(input), (i64, i64)))
    });
}
