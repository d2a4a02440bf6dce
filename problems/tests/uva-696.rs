//! The moves form a bipartite graph, so by Koenig's theorem the most knights are the squares less
//! a largest matching.

mod common;
#[path = "../generators/uva-696.rs"]
pub mod generator;
#[path = "wrong/one-row-forgotten.rs"]
pub mod one_row_forgotten;
#[path = "../validators/uva-696.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proptest::prelude::*;
use std::collections::{HashMap, HashSet};

const PROBLEM: Problem = problem!("uva-696");

fn most_knights(m: i64, n: i64) -> usize {
    type Matching = HashMap<Square, Square>;
    fn augment(
        from: Square,
        board: (i64, i64),
        mates: &mut Matching,
        seen: &mut HashSet<Square>,
    ) -> bool {
        jumps(from).filter(inside(board.0, board.1)).any(|to| {
            let free = seen.insert(to)
                && mates.get(&to).copied().is_none_or(|mate| augment(mate, board, mates, seen));
            if free {
                mates.insert(to, from);
            }
            free
        })
    }
    let mut mates = Matching::new();
    for square in squares(m, n).filter(|(row, col)| (row + col) % 2 == 0) {
        augment(square, (m, n), &mut mates, &mut HashSet::new());
    }
    (m * n) as usize - mates.len()
}

fn answers(input: &str, most: fn(i64, i64) -> usize) -> String {
    each_case(input.strip_suffix("0 0\n").unwrap(), |source| {
        input! { from source, m: i64, n: i64 }
        format!("{} knights may be placed on a {m} row {n} column board.", most(m, n))
    })
}

fn brute_force(input: &str) -> String {
    answers(input, most_knights)
}

#[test]
fn every_small_case() {
    let inputs = [lines(iproduct!(1..=12, 1..=12).map(|(m, n)| format!("{m} {n}"))) + "0 0\n"];
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let inputs = some("[1-9] [12]?[1-9]").prop_map(|boards| lines(boards) + "0 0\n");
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn the_brute_force_gives_oeis_a030978() {
    assert_eq!(
        (1..=10).map(|n| most_knights(n, n)).collect_vec(),
        [1, 4, 5, 8, 13, 18, 25, 32, 41, 50]
    );
}

#[test]
fn a_sample_catches_one_colour_on_one_row() {
    PROBLEM.exposes("narrow", |input| {
        answers(
            input,
            |m, n| if m.min(n) == 1 { (m * n + 1) as usize / 2 } else { most_knights(m, n) },
        )
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_full_tests_catch_one_row_forgotten() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/one-row-forgotten.rs");
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0 5\n0 0\n", "501 1\n0 0\n", "2 2\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
