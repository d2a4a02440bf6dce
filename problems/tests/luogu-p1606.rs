//! Tries every set of water squares, the smaller first.

mod common;
#[path = "../generators/luogu-p1606.rs"]
pub mod generator;
#[path = "wrong/sets-in-32-bits.rs"]
pub mod sets_in_32_bits;
#[path = "../validators/luogu-p1606.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use std::collections::HashMap;

const PROBLEM: Problem = problem!("luogu-p1606");

/// `count` says how many answers a set is worth, given the pads, the start and the goal.
fn sets(input: &str, count: fn(&[Square], Square, Square) -> usize) -> String {
    input! { from Input::from(input), m: usize, n: usize, pond: [[char; n]; m] }
    let (start, goal, water) = (marked(&pond, '3')[0], marked(&pond, '4')[0], marked(&pond, '0'));
    let worth =
        |added: &[Square]| count(&[&marked(&pond, '1'), added, &[goal]].concat(), start, goal);
    if connects(&[marked(&pond, '1'), water.clone(), vec![goal]].concat(), start, goal) == 0 {
        return lines([-1]);
    }
    let totals = (0..).map(|size| {
        (size, water.iter().copied().combinations(size).map(|set| worth(&set)).sum::<usize>())
    });
    lines(totals.filter(|(_, total)| *total > 0).take(1).flat_map(|(size, total)| [size, total]))
}

fn connects(pads: &[Square], start: Square, goal: Square) -> usize {
    distances(start, |at| pads.contains(at)).contains_key(&goal).into()
}

fn routes(pads: &[Square], start: Square, goal: Square) -> usize {
    let rest = pads.iter().copied().filter(|&pad| pad != start).collect_vec();
    if start == goal {
        1
    } else {
        jumps(start).filter(|to| rest.contains(to)).map(|to| routes(&rest, to, goal)).sum()
    }
}

fn brute_force(input: &str) -> String {
    sets(input, connects)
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
fn a_sample_catches_counting_routes() {
    PROBLEM.exposes("two-routes", |input| sets(input, routes));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1 2\n3 3\n", "1 3\n3 4 5\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_counting_routes() {
    PROBLEM.small_cases_catch(|input| sets(input, routes));
}

/// The answer for a pond with no old pads, where each shortest path is a set of its own.
fn shortest_paths(input: &str) -> String {
    input! { from Input::from(input), m: usize, n: usize, pond: [[char; n]; m] }
    assert_eq!(marked(&pond, '1'), []);
    let (start, goal) = (marked(&pond, '3')[0], marked(&pond, '4')[0]);
    let distance = maze(&pond, start, '2');
    let mut paths = HashMap::from([(start, 1u128)]);
    for (&square, &moves) in distance.iter().sorted_by_key(|&(_, moves)| moves).skip(1) {
        let nearer = jumps(square).filter(|from| distance.get(from) == Some(&(moves - 1)));
        paths.insert(square, nearer.map(|from| paths[&from]).sum());
    }
    format!("{}\n{}", distance[&goal] - 1, paths[&goal])
}

#[test]
fn the_full_tests_have_hundreds_of_new_pads_and_nearly_2_to_the_63_sets() {
    for answer in ["299\n1", "62\n9199990471369485392"] {
        let input = largest_input_with(answer, &PROBLEM, generator::largest);
        assert_eq!(shortest_paths(&input), answer);
    }
}

#[test]
fn the_full_tests_catch_counting_in_32_bits() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/sets-in-32-bits.rs");
}
