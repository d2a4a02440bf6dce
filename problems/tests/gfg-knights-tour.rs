//! Backtracking says whether there is a tour; the checker verifies the one printed.

#[path = "../checkers/gfg-knights-tour.rs"]
mod checker;
mod common;
#[path = "wrong/every-block-searched.rs"]
pub mod every_block_searched;
#[path = "../generators/gfg-knights-tour.rs"]
pub mod generator;
#[path = "../validators/gfg-knights-tour.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use pretty_assertions::assert_eq;
use proconio::input;
use proptest::prelude::*;
use std::collections::HashSet;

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

/// The kinds of block in the library's tour: the size, the entry and the next entry. The last block
/// is given the next entry that the guide gives it.
fn kinds(side: i64) -> Vec<(Square, Square, Square)> {
    let tour = knights::Tour::new(side).unwrap();
    let numbers = (0..side).map(|row| tour.row(row).collect_vec()).collect_vec();
    let number = |(row, col): Square| numbers[row as usize][col as usize] as usize;
    let mut path = squares(side, side).sorted_by_key(|&square| number(square)).collect_vec();
    let blocks = tour.pieces().iter().cartesian_product(tour.pieces());
    let mut kinds = Vec::new();
    for (rows, cols) in blocks {
        let size = (rows.end - rows.start, cols.end - cols.start);
        let first = rows.clone().cartesian_product(cols.clone()).map(number).min().unwrap();
        let after = first + (size.0 * size.1) as usize;
        if after == (side * side) as usize {
            path.push((side, cols.start + (side + cols.start + side * side) % 2));
        }
        let local = |(row, col): Square| (row - rows.start, col - cols.start);
        kinds.push((size, local(path[first]), local(path[after])));
    }
    kinds
}

/// The search of the guide's "Covering one block", which a learner retypes.
fn extend(size: Square, next: Square, path: &mut Vec<Square>, calls: &mut u32) -> bool {
    *calls += 1;
    assert!(*calls < 5000, "{size:?} from {:?} to {next:?}", path[0]);
    let last = path[path.len() - 1];
    if path.len() as i64 == size.0 * size.1 {
        return attacks(last, next);
    }
    let free = |from| jumps(from).filter(inside(size.0, size.1)).filter(|to| !path.contains(to));
    if free(next).count() == 0 {
        return false;
    }
    let from_next = |to: Square| (to.0 - next.0).pow(2) + (to.1 - next.1).pow(2);
    for option in free(last).sorted_by_key(|&to| (free(to).count(), -from_next(to))) {
        path.push(option);
        if extend(size, next, path, calls) {
            return true;
        }
        path.pop();
    }
    false
}

#[test]
fn the_guides_search_solves_every_kind_of_block() {
    let all: HashSet<_> = (5..=200).flat_map(kinds).collect();
    assert_eq!(all.len(), 39);
    for (size, entry, next) in all {
        assert!(extend(size, next, &mut vec![entry], &mut 0));
    }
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
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    // The task says where its tests stop, since a tour of 4000 x 4000 prints over 100 MB.
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[4000]);
}

#[test]
fn a_small_case_catches_warnsdorffs_rule_alone() {
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), n: i64 }
        if (2..=4).contains(&n) { brute_force(input) } else { warnsdorff_alone(n, (0, 0), 0) }
    });
}

#[test]
#[ignore = "writes a tour of 45 MB"]
fn the_full_tests_catch_a_search_for_every_block() {
    PROBLEM.full_tests_give(Verdict::Tle, "tests/wrong/every-block-searched.rs");
}
