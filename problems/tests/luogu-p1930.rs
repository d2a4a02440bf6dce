//! Tries every meeting square, every carrier and every square for the pick-up.

mod common;
#[path = "../generators/luogu-p1930.rs"]
pub mod generator;
#[path = "../validators/luogu-p1930.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;
use std::collections::HashMap;

const PROBLEM: Problem = problem!("luogu-p1930");

/// The king is picked up within `radius` squares of his start.
fn fewest(input: &str, radius: i64) -> String {
    let mut source = Input::from(input);
    input! { from &mut source, rows: i64, cols: i64, pieces: [(char, i64); input.split_whitespace().count() / 2 - 1] }
    let pieces =
        pieces.iter().map(|&(column, row)| (row - 1, column as i64 - 'A' as i64)).collect_vec();
    let (king, knights) = (pieces[0], &pieces[1..]);
    let walk = |to: &Square| (to.0 - king.0).abs().max((to.1 - king.1).abs());
    let pickups = squares(rows, cols).filter(|at| walk(at) <= radius).collect_vec();
    let from: HashMap<_, _> =
        pickups.iter().chain(knights).map(|&at| (at, distances(at, inside(rows, cols)))).collect();
    let cost = |meeting: Square| {
        let all: i64 =
            knights.iter().map(|knight| from[knight].get(&meeting)).sum::<Option<_>>()?;
        let rides = iproduct!(knights, &pickups).filter_map(|(knight, at)| {
            Some(
                walk(at) + from[knight].get(at)? + from[at].get(&meeting)? - from[knight][&meeting],
            )
        });
        Some(all + rides.fold(walk(&meeting), i64::min))
    };
    lines(squares(rows, cols).filter_map(cost).min())
}

fn brute_force(input: &str) -> String {
    fewest(input, i64::MAX)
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
fn a_sample_catches_picking_up_only_near_the_king() {
    PROBLEM.exposes("far-pickup", |input| fewest(input, 2));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(
        validator::validate,
        &["2 2\n", "2 2\nC 1\n", "8 8\nA 1 B 1 B 1\n", "2 2\nA 1 A 2 B 2\n"],
    );
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_picking_up_only_where_the_king_stands() {
    PROBLEM.small_cases_catch(|input| fewest(input, 0));
}

#[test]
fn the_narrow_board_of_the_full_tests() {
    PROBLEM.agrees_on([generator::zigzag()], brute_force);
}
