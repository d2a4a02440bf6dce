//! Tries every placement.

mod common;
#[path = "../generators/gfg-black-and-white.rs"]
pub mod generator;
#[path = "../validators/gfg-black-and-white.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("gfg-black-and-white");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, m: i64 }
        squares(n, m).permutations(2).filter(|knights| !attacks(knights[0], knights[1])).count()
    })
}

#[test]
fn every_small_case() {
    let inputs = [counted(iproduct!(1..=9, 1..=9).map(|(n, m)| format!("{n} {m}")))];
    PROBLEM.agrees_on(inputs, brute_force);
}

#[test]
fn stress() {
    let inputs = some((1..=14, 1..=14).prop_map(|(n, m)| format!("{n} {m}"))).prop_map(lines);
    PROBLEM.stress(inputs, brute_force);
}

#[test]
fn a_sample_catches_overflow() {
    PROBLEM.exposes("overflow", |input| {
        each_case(uncounted(input), |source| {
            input! { from source, n: i32, m: i32 }
            (n * m)
                .wrapping_mul(n * m - 1)
                .wrapping_sub(4 * ((n - 1) * (m - 2) + (n - 2) * (m - 1)))
        })
    });
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["2 3\n", "1\n0 3\n", "2\n2 3\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[UNSTATED_COUNT]);
}
