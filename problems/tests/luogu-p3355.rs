//! Tries each square with and without a knight.

mod common;
#[path = "../generators/luogu-p3355.rs"]
pub mod generator;
#[path = "wrong/textbook-kuhn.rs"]
pub mod textbook_kuhn;
#[path = "../validators/luogu-p3355.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("luogu-p3355");

fn most(free: &[Square]) -> usize {
    let Some((&first, rest)) = free.split_first() else { return 0 };
    let safe = rest.iter().copied().filter(|&other| !attacks(first, other)).collect_vec();
    if safe.len() == rest.len() { 1 + most(rest) } else { (1 + most(&safe)).max(most(rest)) }
}

fn free_squares(input: &str) -> Vec<Square> {
    input! { from Input::from(input), n: i64, removed: [(i64, i64)] }
    iproduct!(1..=n, 1..=n).filter(|at| !removed.contains(at)).collect()
}

fn brute_force(input: &str) -> String {
    lines([most(&free_squares(input))])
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
fn oeis_a030978() {
    for (n, most) in (1..).zip([1, 4, 5, 8, 13, 18, 25, 32, 41, 50]) {
        PROBLEM.agrees_on([format!("{n} 0\n")], |_| lines([most]));
    }
}

#[test]
fn a_sample_catches_subtracting_a_repeat_twice() {
    PROBLEM.exposes("listed-twice", |input| {
        let repeats = input.lines().skip(1).count() - input.lines().skip(1).unique().count();
        lines([most(&free_squares(input)) - repeats])
    });
}

#[test]
fn the_full_tests_catch_a_fresh_search_from_each_square() {
    PROBLEM.full_tests_give(judge_kit::referee::Verdict::Tle, "tests/wrong/textbook-kuhn.rs");
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1 1\n1 1\n", "201 0\n", "2 1\n0 1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_filling_the_more_common_colour() {
    PROBLEM.small_cases_catch(|input| {
        let colours = free_squares(input).into_iter().counts_by(|(x, y)| (x + y) % 2);
        lines(colours.into_values().max())
    });
}

#[test]
fn a_small_case_catches_taking_the_square_with_the_fewest_attacks() {
    PROBLEM.small_cases_catch(|input| {
        let (mut free, mut knights) = (free_squares(input), 0);
        let attacked =
            |from: Square, free: &[Square]| jumps(from).filter(|to| free.contains(to)).count();
        while let Some(&knight) = free.iter().min_by_key(|&&square| attacked(square, &free)) {
            free.retain(|&square| square != knight && !attacks(square, knight));
            knights += 1;
        }
        lines([knights])
    });
}
