//! Gives each town every possible next town, or none.

mod common;
#[path = "../generators/luogu-p2172.rs"]
pub mod generator;
#[path = "../validators/luogu-p2172.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proconio::marker::Chars;

const PROBLEM: Problem = problem!("luogu-p2172");

/// The most leaps from `towns` into `unentered`, trying only the first `choices` for each.
fn most_leaps(towns: &[Square], unentered: &[Square], leaps: [Square; 4], choices: usize) -> usize {
    let Some((from, rest)) = towns.split_first() else { return 0 };
    let landings = leaps
        .iter()
        .map(|leap| (from.0 + leap.0, from.1 + leap.1))
        .filter(|to| unentered.contains(to));
    let total = |to: Option<Square>| {
        let left = unentered.iter().copied().filter(|&town| Some(town) != to).collect_vec();
        usize::from(to.is_some()) + most_leaps(rest, &left, leaps, choices)
    };
    landings.unique().map(Some).chain([None]).take(choices).map(total).max().unwrap()
}

fn armies(input: &str, choices: usize) -> String {
    input! { from Input::from(input), m: usize, _: usize, r: i64, c: i64, map: [Chars; m] }
    let towns = marked(&map, '.');
    lines([towns.len() - most_leaps(&towns, &towns, [(r, c), (r, -c), (c, r), (c, -r)], choices)])
}

fn brute_force(input: &str) -> String {
    armies(input, 5)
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
fn a_sample_catches_taking_the_first_free_town() {
    PROBLEM.exposes("greedy", |input| armies(input, 1));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1 1 11 1\n.\n", "1 2 1 1\n.\n.\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_taking_the_first_free_town() {
    PROBLEM.small_cases_catch(|input| armies(input, 1));
}

#[test]
fn in_one_full_test_each_of_1500_towns_needs_an_army() {
    let input = largest_input_with("1500", &PROBLEM, generator::largest);
    assert_eq!(input.matches('.').count(), 1500);
}
