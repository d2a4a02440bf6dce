//! Tries each square with and without a knight.

mod common;
#[path = "../generators/luogu-p3355.rs"]
pub mod generator;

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

/// The answer, and how many of the removed squares are repeats.
fn solve(input: &str) -> (usize, usize) {
    input! { from Input::from(input), n: i64, removed: [(i64, i64)] }
    let free = iproduct!(1..=n, 1..=n).filter(|at| !removed.contains(at)).collect_vec();
    (most(&free), removed.len() - removed.iter().unique().count())
}

fn brute_force(input: &str) -> String {
    lines([solve(input).0])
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
    PROBLEM.exposes("listed-twice", |input| lines([solve(input).0 - solve(input).1]));
}
