//! Plays out the whole game, with all its knights at once.

#[path = "wrong/a-short-table.rs"]
pub mod a_short_table;
mod common;
#[path = "../generators/lightoj-1315.rs"]
pub mod generator;
#[path = "../validators/lightoj-1315.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use proconio::input;
use std::collections::HashMap;

const PROBLEM: Problem = problem!("lightoj-1315");

fn hyper_moves((x, y): Square) -> impl Iterator<Item = Square> {
    let moves = [(1, -2), (-2, 1), (-1, -2), (-2, -1), (-1, -3), (-3, -1)];
    moves.into_iter().map(move |(dx, dy)| (x + dx, y + dy)).filter(|&(x, y)| x >= 0 && y >= 0)
}

fn mover_wins(mut knights: Vec<Square>, known: &mut HashMap<Vec<Square>, bool>) -> bool {
    knights.sort();
    if let Some(&wins) = known.get(&knights) {
        return wins;
    }
    let mut turns =
        (0..knights.len()).flat_map(|which| hyper_moves(knights[which]).map(move |to| (which, to)));
    let wins = turns.any(|(which, to)| {
        !mover_wins([&knights[..which], &[to], &knights[which + 1..]].concat(), known)
    });
    known.insert(knights, wins);
    wins
}

fn winners(input: &str, mut alice_wins: impl FnMut(Vec<Square>) -> bool) -> String {
    input! { from Input::from(input), cases: [[(i64, i64)]] }
    lines((1..).zip(cases).map(|(case, knights)| {
        format!("Case {case}: {}", if alice_wins(knights) { "Alice" } else { "Bob" })
    }))
}

fn brute_force(input: &str) -> String {
    let mut known = HashMap::new();
    winners(input, |knights| mover_wins(knights, &mut known))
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
fn a_sample_catches_a_table_cut_off_at_500() {
    PROBLEM.exposes("no-far-edge", |input| {
        let mut grundy: HashMap<Square, usize> = HashMap::new();
        for square in squares(500, 500).sorted_by_key(|(x, y)| x + y) {
            let taken = hyper_moves(square).filter_map(|to| grundy.get(&to).copied()).collect_vec();
            grundy.insert(square, (0..).find(|number| !taken.contains(number)).unwrap());
        }
        winners(input, |knights| knights.iter().fold(0, |sum, knight| sum ^ grundy[knight]) != 0)
    });
}

#[test]
fn the_full_tests_catch_a_table_that_is_one_too_short() {
    PROBLEM.full_tests_give(Verdict::Re, "tests/wrong/a-short-table.rs");
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1\n0\n", "1\n1\n500 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_counting_the_knights_that_would_win_alone() {
    PROBLEM.small_cases_catch(|input| {
        let mut known = HashMap::new();
        winners(input, |knights| {
            knights.into_iter().filter(|&knight| mover_wins(vec![knight], &mut known)).count() % 2
                == 1
        })
    });
}
