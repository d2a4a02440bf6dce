//! The interactor plays from the solved game, so a wrong choice of side or move loses.

mod common;
#[path = "../generators/codeforces-1201e2.rs"]
pub mod generator;
#[path = "../interactors/codeforces-1201e2.rs"]
pub mod interactor;
#[path = "wrong/race.rs"]
pub mod race;
#[path = "../validators/codeforces-1201e2.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;

const PROBLEM: Problem = problem!("codeforces-1201e2");

#[test]
fn stress() {
    PROBLEM.stress(seeded(generator::small), |_| String::new());
}

#[test]
fn edges() {
    PROBLEM.agrees_on(generator::EDGES.iter().map(ToString::to_string), |_| String::new());
}

/// Every start on 6 x 6 with white in the left half, in each style.
#[test]
#[ignore = "plays over a thousand games"]
fn every_small_game() {
    let starts = iproduct!(1..=6, 1..=3, 1..=6, 1..=6, ["best", "rash"]);
    let starts =
        starts.filter(|&(a, b, c, d, _)| (a, b) != (c, d) && (a, b) != (3, 3) && (c, d) != (4, 3));
    PROBLEM.agrees_on(
        starts.map(|(a, b, c, d, style)| format!("6 6\n{a} {b} {c} {d}\n{style}\n")),
        |_| String::new(),
    );
}

#[test]
fn the_solved_game_has_the_statements_winners() {
    for (side, knights, winner) in [(8, [(2, 3), (1, 8)], 0), (6, [(4, 4), (2, 2)], 1)] {
        let solved = interactor::Game { rows: side, cols: side }.solve();
        assert_eq!(solved[&interactor::Position { knights, mover: 0 }].0, winner);
    }
}

#[test]
fn the_full_tests_catch_never_capturing() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/never-captures.rs");
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(
        validator::validate,
        &["7 6\n1 1 2 2\n", "6 6\n3 3 1 1\n", "6 6\n1 1 1 1\n", "6 6\n1 1 2 2\nworst\n"],
    );
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn the_full_tests_catch_missing_a_start_on_the_opponents_goal() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/misses-its-start.rs");
}
