//! A search of k moves over a hash set.

#[path = "wrong/a-shallow-search.rs"]
pub mod a_shallow_search;
mod common;
#[path = "../generators/codeforces-57e.rs"]
pub mod generator;
#[path = "../validators/codeforces-57e.rs"]
pub mod validator;

use common::*;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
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

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1 1\n0 0\n", "1 2\n1 2\n1 2\n", "1 1\n11 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_stopping_at_the_first_two_steps_of_28() {
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), k: usize, removed: [(i64, i64)] }
        let mut seen: HashSet<Square> = removed.iter().copied().chain([(0, 0)]).collect();
        let (mut level, mut sizes) = (vec![(0, 0)], vec![1]);
        for depth in 1..=k {
            match sizes[..] {
                [.., a, b, c] if b == a + 28 && c == b + 28 => {
                    return reachable(input, depth as u128 - 1);
                }
                _ => {
                    level =
                        level.into_iter().flat_map(jumps).filter(|&to| seen.insert(to)).collect()
                }
            }
            sizes.push(level.len());
        }
        lines([sizes.iter().sum::<usize>()])
    });
}

#[test]
fn the_corridor_of_the_full_tests_needs_a_search_of_155_moves() {
    let answer = brute_force(&generator::corridor(200, "#"));
    assert_ne!(reachable(&generator::corridor(200, "#"), 154), answer);
    assert_eq!(reachable(&generator::corridor(200, "#"), 155), answer);

    let endless = generator::corridor(1_000_000_000_000_000_000, "#");
    largest_input_with(reachable(&endless, 200).trim_end(), &PROBLEM, generator::largest);
}

#[test]
fn the_full_tests_shut_the_knight_in_after_126_moves() {
    largest_input_with("127", &PROBLEM, generator::largest);
    assert_eq!(brute_force(&generator::corridor(125, "#E")), "126\n");
    assert_eq!(brute_force(&generator::corridor(200, "#E")), "127\n");
}

#[test]
fn the_full_tests_catch_a_search_of_100_moves() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/a-shallow-search.rs");
}
