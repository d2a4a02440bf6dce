//! Follows every sequence of moves.

mod common;
#[path = "../generators/gfg-knight-probability.rs"]
pub mod generator;
#[path = "../validators/gfg-knight-probability.rs"]
pub mod validator;

use common::*;
use itertools::iproduct;
use judge_kit::referee::Verdict;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("gfg-knight-probability");

fn brute_force(input: &str) -> String {
    fn walks(n: i64, from: Square, k: i32) -> u32 {
        if k == 0 {
            1
        } else {
            jumps(from).filter(inside(n, n)).map(|to| walks(n, to, k - 1)).sum()
        }
    }
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, start: (i64, i64), k: i32 }
        format!("{:.6}", f64::from(walks(n, start, k)) / 8f64.powi(k))
    })
}

#[test]
fn every_small_case() {
    let inputs = (1..=6)
        .map(|n| counted(iproduct!(0..n, 0..n, 0..=4).map(|(x, y, k)| format!("{n} {x} {y} {k}"))));
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let case = (board_with(1..=20, 1), 0..=6);
    let case = case.prop_map(|((n, at), k)| format!("{n} {} {} {k}", at[0].0, at[0].1));
    PROBLEM.stress(some(case).prop_map(lines), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["8 0 0 3\n", "1\n8 0 8 3\n", "1\n8 0 0 101\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[UNSTATED_COUNT]);
}

#[test]
fn a_small_case_catches_letting_the_knight_come_back() {
    fn walks(n: i64, from: Square, k: i32) -> u32 {
        if k == 0 {
            inside(n, n)(&from).into()
        } else {
            jumps(from).map(|to| walks(n, to, k - 1)).sum()
        }
    }
    PROBLEM.small_cases_catch(|input| {
        each_case(uncounted(input), |source| {
            input! { from source, n: i64, start: (i64, i64), k: i32 }
            format!("{:.6}", f64::from(walks(n, start, k)) / 8f64.powi(k))
        })
    });
}

#[test]
fn the_full_tests_catch_chances_in_32_bits() {
    PROBLEM.full_tests_give(Verdict::Wa, "tests/wrong/chances-in-32-bits.rs");
}
