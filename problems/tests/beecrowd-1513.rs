//! Tries the pawns in every order.

mod common;
#[path = "../generators/beecrowd-1513.rs"]
pub mod generator;
#[path = "wrong/round_trip.rs"]
pub mod round_trip;
#[path = "../validators/beecrowd-1513.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proconio::marker::Chars;
use proptest::prelude::*;
use std::collections::HashMap;

const PROBLEM: Problem = problem!("beecrowd-1513");

/// The length of each leg of each round; `None` if a pawn is out of reach.
fn rounds(input: &str) -> Option<Vec<Vec<i64>>> {
    input! { from Input::from(input), rows: usize, _: usize, k: usize, grid: [Chars; rows] }
    let (home, pawns) = (marked(&grid, 'C'), marked(&grid, 'P'));
    let from: HashMap<_, _> =
        home.iter().chain(&pawns).map(|&at| (at, maze(&grid, at, '#'))).collect();
    let legs = |order: Vec<Square>| {
        let round = [&home[..], &order, &home].concat();
        round.iter().tuple_windows().map(|(a, b)| from[a].get(b).copied()).collect()
    };
    pawns.into_iter().permutations(k).map(legs).collect()
}

fn brute_force(input: &str) -> String {
    lines(rounds(input).unwrap().iter().map(|legs| legs.iter().sum::<i64>()).min())
}

#[test]
fn stress() {
    let inputs = (4..=8usize, 4..=8usize, 1..=6usize).prop_flat_map(|(rows, cols, k)| {
        let grid = grid_with(rows, cols, '#', &("P".repeat(k) + "C"));
        grid.prop_map(move |grid| format!("{rows} {cols} {k}\n{grid}0 0 0\n"))
    });
    PROBLEM.stress(
        inputs.prop_filter("every pawn in reach", |input| rounds(input).is_some()),
        brute_force,
    );
}

#[test]
fn a_sample_catches_taking_the_nearest_pawn_first() {
    PROBLEM.exposes("nearest-first", |input| {
        let is_sizes = |line: &str| line.contains(' ');
        let cases = input.lines().map(String::from).coalesce(|case, line| {
            if is_sizes(&line) { Err((case, line)) } else { Ok(case + "\n" + &line) }
        });
        let greedy =
            |case: String| rounds(&case).unwrap().iter().min().unwrap().iter().sum::<i64>();
        lines(cases.filter(|case| case != "0 0 0").map(greedy))
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["2 3 2\nC##\n##P\n0 0 0\n", "1 2 1\nCP\n0 0 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    // With a side of 1, no pawn can be reached.
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[1]);
}

#[test]
fn a_small_case_catches_the_nearest_pawn_and_then_reversing() {
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), rows: usize, _: usize, _: usize, grid: [Chars; rows] }
        let (mut round, mut left) = (marked(&grid, 'C'), marked(&grid, 'P'));
        let from: HashMap<_, _> =
            round.iter().chain(&left).map(|&at| (at, maze(&grid, at, '#'))).collect();
        while let Some(nearest) =
            left.iter().position_min_by_key(|to| from[&round[round.len() - 1]][to])
        {
            round.push(left.remove(nearest));
        }
        let length = |round: &[Square]| -> i64 {
            round.iter().circular_tuple_windows().map(|(a, b)| from[a][b]).sum()
        };
        loop {
            let mut others = (1..round.len()).array_combinations().map(|[first, last]| {
                let mut other = round.clone();
                other[first..=last].reverse();
                other
            });
            match others.find(|other| length(other) < length(&round)) {
                Some(shorter) => round = shorter,
                None => return lines([length(&round)]),
            }
        }
    });
}

#[test]
fn the_full_tests_have_a_round_trip_of_thousands_of_moves() {
    let input = largest_input_with("6602", &PROBLEM, generator::largest);
    input! { from Input::from(&*input), rows: usize, _: usize, _: usize, grid: [Chars; rows] }
    // Every pawn lies on the way to the farthest.
    let from_home = maze(&grid, marked(&grid, 'C')[0], '#');
    let farthest = marked(&grid, 'P').iter().map(|pawn| from_home[pawn]).max();
    assert_eq!(farthest, Some(6602 / 2));
}

#[test]
fn the_full_tests_catch_1000_for_infinity() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/a-small-infinity.rs");
}

#[test]
fn the_full_tests_catch_distances_in_a_byte() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/distances-in-a-byte.rs");
}
