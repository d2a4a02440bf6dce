//! A search of k moves over a hash set.

mod common;
#[path = "../generators/codeforces-57e.rs"]
pub mod generator;

use common::*;
use judge_kit::{Problem, problem};
use proconio::input;
use std::collections::HashSet;

const PROBLEM: Problem = problem!("codeforces-57e");

/// Searches `depth` moves, and takes each later level to be 28 larger than the one before.
fn reachable(input: &str, depth: u128) -> String {
    input! { from Input::from(input), k: u128, removed: [(i64, i64)] }
    let mut seen: HashSet<Square> = removed.iter().copied().chain([(0, 0)]).collect();
    let (mut level, more) = (vec![(0, 0)], k.saturating_sub(depth));
    for _ in more..k {
        level = level.into_iter().flat_map(jumps).filter(|&to| seen.insert(to)).collect();
    }
    let found = (seen.len() - removed.len()) as u128;
    lines([(found + more * level.len() as u128 + 14 * more * (more + 1)) % 1_000_000_007])
}

fn brute_force(input: &str) -> String {
    reachable(input, u128::MAX)
}

#[test]
fn stress() {
    PROBLEM.stress(seeded(generator::small), brute_force);
}

#[test]
fn edges() {
    PROBLEM.agrees_on(generator::EDGES.iter().map(ToString::to_string), brute_force);
}

#[test]
#[ignore = "searches four million squares in a hash set"]
fn the_series_agrees_with_a_search_past_its_start() {
    let corridor = include_str!("../../samples/codeforces-57e/corridor.in");
    PROBLEM.agrees_on([corridor.replacen("200", "520", 1)], brute_force);
}

#[test]
fn a_sample_catches_extrapolating_too_early() {
    PROBLEM.exposes("corridor", |input| reachable(input, 60));
}

#[test]
fn a_sample_catches_growth_when_shut_in() {
    PROBLEM.exposes("shut-in", |input| reachable(input, 60));
}
