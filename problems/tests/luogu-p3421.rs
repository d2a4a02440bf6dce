//! The checker verifies the moves printed, and is itself held to a search of the squares reached.

#[path = "../checkers/luogu-p3421.rs"]
mod checker;
mod common;
#[path = "../generators/luogu-p3421.rs"]
pub mod generator;
#[path = "../validators/luogu-p3421.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use std::collections::HashSet;

const PROBLEM: Problem = problem!("luogu-p3421");

/// The squares near the origin that the moves reach, without straying far.
fn reached(moves: &[Square]) -> HashSet<Square> {
    let (mut seen, mut open) = (HashSet::from([(0, 0)]), vec![(0i64, 0i64)]);
    while let Some(at) = open.pop() {
        let next = iproduct!(moves, [1, -1])
            .map(|(step, sign)| (at.0 + sign * step.0, at.1 + sign * step.1));
        open.extend(next.filter(|to| to.0.abs().max(to.1.abs()) <= 14 && seen.insert(*to)));
    }
    seen.into_iter().filter(|at| at.0.abs().max(at.1.abs()) <= 4).collect()
}

#[test]
fn stress() {
    PROBLEM.stress(seeded(generator::small), |_| String::new());
}

#[test]
fn edges() {
    PROBLEM.agrees_on(generator::EDGES.iter().map(ToString::to_string), |_| String::new());
}

#[test]
fn the_checker_agrees_with_a_search() {
    for moves in [[(2, 0), (0, 2), (1, 1)], [(2, 1), (1, 2), (3, 3)], [(1, 0), (0, 3), (2, 2)]] {
        let (input, wanted) = (counted(moves.map(|(a, b)| format!("{a} {b}"))), reached(&moves));
        for (a, b, c, d) in iproduct!(0..=2, -2..=2, 0..=2, -3..=3) {
            let is_right = checker::check(&input, &format!("{a} {b}\n{c} {d}"), "").is_ok();
            assert_eq!(is_right, reached(&[(a, b), (c, d)]) == wanted, "{input}{a} {b} {c} {d}");
        }
    }
}

#[test]
fn a_sample_catches_a_basis_that_is_not_reduced() {
    PROBLEM.exposes("past-the-bound", |input| {
        input! { from Input::from(input), moves: [(i64, i64)] }
        // Euclid's algorithm on the first coordinates, and then on the second of all but one move.
        let mut moves = moves;
        for (done, coordinate) in
            [|step: Square| step.0, |step: Square| step.1].into_iter().enumerate()
        {
            for other in done + 1..moves.len() {
                while coordinate(moves[other]) != 0 {
                    let times = coordinate(moves[done]) / coordinate(moves[other]);
                    moves[done] = (
                        moves[done].0 - times * moves[other].0,
                        moves[done].1 - times * moves[other].1,
                    );
                    moves.swap(done, other);
                }
            }
        }
        lines(moves[..2].iter().map(|(a, b)| format!("{a} {b}")))
    });
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["2\n1 0\n0 1\n", "3\n1 0\n0 1\n0 0\n", "3\n1 2\n-2 -4\n3 6\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_a_common_divisor_for_each_axis() {
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), moves: [(i64, i64)] }
        let divisor = |axis: fn(&Square) -> i64| {
            (1..=100).rfind(|divisor| moves.iter().all(|step| axis(step) % divisor == 0)).unwrap()
        };
        format!("{} 0\n0 {}\n", divisor(|step| step.0), divisor(|step| step.1))
    });
}
