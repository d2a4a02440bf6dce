//! A search from the corner.

mod common;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("cses-3217");

fn grid(input: &str, margin: i64) -> String {
    input! { from Input::from(input), n: i64 }
    let distances =
        distances((0, 0), |at| [at.0, at.1].iter().all(|x| (-margin..n + margin).contains(x)));
    lines((0..n).map(|row| (0..n).map(|col| distances.get(&(row, col)).unwrap_or(&-1)).join(" ")))
}

fn brute_force(input: &str) -> String {
    grid(input, 0)
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on((1..=30).map(|n| lines([n])), brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress((4..=70).prop_map(|n| lines([n])), brute_force);
}

#[test]
fn a_sample_catches_ignoring_the_edges() {
    PROBLEM.sample_catches("side-5", |input| grid(input, 4));
}
