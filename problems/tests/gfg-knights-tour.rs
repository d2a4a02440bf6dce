//! Backtracking says whether there is a tour; the checker verifies the one printed.

#[path = "../checkers/gfg-knights-tour.rs"]
mod checker;
mod common;
#[path = "../generators/gfg-knights-tour.rs"]
pub mod generator;
#[path = "../validators/gfg-knights-tour.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("gfg-knights-tour");

fn brute_force(input: &str) -> String {
    input! { from Input::from(input), n: i64 }
    tour(n, (0, 0)).map_or(lines(["Solution does not exist"]), |path| numbered(n, &path, 0))
}

#[test]
fn stress() {
    PROBLEM.stress((1..=8).prop_map(|n| lines([n])), brute_force);
}

#[test]
fn every_side_up_to_200_and_some_beyond() {
    // The checker needs no answer where a tour exists.
    PROBLEM
        .agrees_on((5..=200).chain([261, 352, 999, 1000]).map(|n| lines([n])), |_| String::new());
}

#[test]
fn the_checker_rejects_broken_tours() {
    let path = tour(5, (0, 0)).unwrap();
    let good = numbered(5, &path, 0);
    let swapped = [&path[..23], &[path[24], path[23]]].concat();
    let reversed = path.iter().rev().copied().collect_vec();
    assert_eq!(checker::check("5", &good, ""), Ok(()));
    for (output, reason) in [
        (numbered(5, &swapped, 0), "22 to 23 is not a knight move"),
        (numbered(5, &reversed, 0), "0 belongs in row 1, column 1"),
        (numbered(5, &path, 1), "\"25\" is not a visit number"),
        (good.replace("24", "23"), "23 is used twice"),
        (good.replace("24", "-1"), "\"-1\" is not a visit number"),
        (good.replace('\n', " "), "expected 5 lines of 5 numbers"),
        (good.clone() + "0", "expected 5 lines of 5 numbers"),
        ("Solution does not exist".into(), "expected 5 lines of 5 numbers"),
    ] {
        let found = checker::check("5", &output, &good).unwrap_err();
        assert!(found.ends_with(reason), "{found}");
    }
    assert!(checker::check("2", "0 1\n2 3", &brute_force("2")).is_err());
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0\n", "4001\n"]);
}

#[test]
fn a_small_case_catches_warnsdorffs_rule_alone() {
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), n: i64 }
        if (2..=4).contains(&n) { brute_force(input) } else { warnsdorff_alone(n, (0, 0), 0) }
    });
}
