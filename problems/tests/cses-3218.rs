//! A search on a board whose far edges are too far to matter.

mod common;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("cses-3218");

fn answers(input: &str, near_edge: i64) -> String {
    let distances = distances((1, 1), |at| at.0.min(at.1) >= near_edge && at.0.max(at.1) < 60);
    input! { from Input::from(input), queries: [(i64, i64)] }
    lines(queries.iter().map(|square| distances[square]))
}

fn brute_force(input: &str) -> String {
    answers(input, 1)
}

#[test]
fn every_small_case() {
    let inputs = [counted(iproduct!(1..=50, 1..=50).map(|(x, y)| format!("{x} {y}")))];
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some("[1-4]?[1-9] [1-4]?[1-9]").prop_map(counted), brute_force);
}

#[test]
fn a_sample_catches_the_corners_diagonal_neighbour() {
    PROBLEM.sample_catches("corner-diagonal", |input| answers(input, -4));
}
