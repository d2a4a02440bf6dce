//! A search from one end only.

mod common;
#[path = "../generators/boj-7562.rs"]
pub mod generator;

use common::*;
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("boj-7562");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, start: (i64, i64), target: (i64, i64) }
        distance(n, start, target)
    })
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on(every_walk(0, 1..=6), brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some_walks(0, 4..=40), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}
