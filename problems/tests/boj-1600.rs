//! Keeps the set of all states after each number of moves.

mod common;
#[path = "../generators/boj-1600.rs"]
pub mod generator;
#[path = "../validators/boj-1600.rs"]
pub mod validator;

use common::*;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use std::collections::HashSet;

const PROBLEM: Problem = problem!("boj-1600");

/// `key` says which states count as the same.
fn fewest(input: &str, key: fn((Square, i64)) -> (Square, i64)) -> String {
    input! { from Input::from(input), k: i64, w: usize, h: usize, grid: [[char; w]; h] }
    let (free, goal) = (marked(&grid, '0'), (h as i64 - 1, w as i64 - 1));
    let (mut states, mut seen, mut moves) =
        (vec![((0, 0), k)], HashSet::from([key(((0, 0), k))]), 0);
    while !states.is_empty() && !states.iter().any(|state| state.0 == goal) {
        let next = states.iter().flat_map(|&(at, left): &(Square, i64)| {
            let steps =
                free.iter().filter(move |to| (to.0 - at.0).abs() + (to.1 - at.1).abs() == 1);
            jumps(at).map(move |to| (to, left - 1)).chain(steps.map(move |&to| (to, left)))
        });
        states = next
            .filter(|state| state.1 >= 0 && free.contains(&state.0) && seen.insert(key(*state)))
            .collect();
        moves += 1;
    }
    lines([if states.is_empty() { -1 } else { moves }])
}

fn brute_force(input: &str) -> String {
    fewest(input, |state| state)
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
fn a_sample_catches_forgetting_the_jumps_used() {
    PROBLEM.exposes("save-the-jump", |input| fewest(input, |(square, _)| (square, 0)));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0\n2 1\n0 1\n", "0\n1 2\n0 0\n", "31\n1 1\n0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_remembering_only_whether_a_jump_is_left() {
    PROBLEM.small_cases_catch(|input| fewest(input, |(square, left)| (square, left.min(1))));
}

#[test]
fn the_full_tests_have_a_way_through_most_of_the_grid() {
    let input = largest_input_with("26400", &PROBLEM, generator::largest);
    input! { from Input::from(&*input), k: i64, w: usize, h: usize, grid: [[char; w]; h] }
    assert_eq!(k, 0);
    // The brute force is too slow for this grid, and with no jumps a plain search will do.
    let mut unseen: HashSet<Square> = marked(&grid, '0').into_iter().collect();
    let (mut level, mut moves) = (vec![(0, 0)], 0);
    while !level.is_empty() && !level.contains(&(199, 199)) {
        let steps = |(row, col)| [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)];
        level = level.into_iter().flat_map(steps).filter(|to| unseen.remove(to)).collect();
        moves += 1;
    }
    assert_eq!(moves, 26_400);
}
