//! Extends every shortest path from the start, in order of priority.

mod common;
#[path = "../generators/hackerrank-red-knight.rs"]
pub mod generator;
#[path = "../validators/hackerrank-red-knight.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("hackerrank-red-knight");

fn path(input: &str, order: [&str; 6]) -> String {
    input! { from Input::from(input), n: i64, start: (i64, i64), goal: (i64, i64) }
    let offset = |name: &str| match name {
        "L" => (0, -2),
        "R" => (0, 2),
        _ => (if name.starts_with('U') { -2 } else { 2 }, if name.ends_with('L') { -1 } else { 1 }),
    };
    let mut paths = vec![(start, Vec::new())];
    for _ in 0..2 * n {
        if let Some((_, names)) = paths.iter().find(|(end, _)| *end == goal) {
            return format!("{}\n{}\n", names.len(), names.join(" "));
        }
        let longer = iproduct!(&paths, order).map(|((end, names), name)| {
            ((end.0 + offset(name).0, end.1 + offset(name).1), [&names[..], &[name]].concat())
        });
        paths = longer.filter(|(end, _)| inside(n, n)(end)).unique_by(|(end, _)| *end).collect();
    }
    lines(["Impossible"])
}

fn brute_force(input: &str) -> String {
    path(input, ["UL", "UR", "R", "LR", "LL", "L"])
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
fn a_sample_catches_the_wrong_priority() {
    PROBLEM.exposes("priority", |input| path(input, ["UL", "UR", "LR", "R", "LL", "L"]));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["4\n0 0 2 1\n", "5\n1 1 1 1\n", "5\n0 0 5 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_heading_straight_for_the_goal() {
    let moves =
        [("UL", -2, -1), ("UR", -2, 1), ("R", 0, 2), ("LR", 2, 1), ("LL", 2, -1), ("L", 0, -2)];
    PROBLEM.small_cases_catch(|input| {
        input! { from Input::from(input), n: i64, mut at: (i64, i64), goal: (i64, i64) }
        let gap = |to: Square| (to.0 - goal.0).pow(2) + (to.1 - goal.1).pow(2);
        let mut names = Vec::new();
        while at != goal {
            let options =
                moves.iter().map(|&(name, down, right)| (name, (at.0 + down, at.1 + right)));
            let nearer = options.filter(|(_, to)| inside(n, n)(to) && gap(*to) < gap(at));
            let Some((name, to)) = nearer.min_by_key(|&(_, to)| gap(to)) else {
                return lines(["Impossible"]);
            };
            names.push(name);
            at = to;
        }
        format!("{}\n{}\n", names.len(), names.join(" "))
    });
}
