//! Counts the walks to every square, move by move.

mod common;
#[path = "../generators/spoj-trknight.rs"]
pub mod generator;
#[path = "../validators/spoj-trknight.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;
use std::collections::HashMap;

const PROBLEM: Problem = problem!("spoj-trknight");

fn walks(input: &str, modulus: u64) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, n: i64, k: usize }
        let (side, mut ways, mut total) = (2 * n, HashMap::from([((0, 0), 1)]), 0);
        for _ in 0..=k {
            total += iproduct!([0, side - 1], [0, side - 1])
                .filter_map(|corner| ways.get(&corner))
                .sum::<u64>();
            let into = |at| jumps(at).filter_map(|from| ways.get(&from)).sum::<u64>() % modulus;
            ways = squares(side, side).map(|at| (at, into(at))).collect();
        }
        total % modulus
    })
}

fn brute_force(input: &str) -> String {
    walks(input, 1_000_007)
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
fn a_sample_catches_the_usual_modulus() {
    PROBLEM.exposes("modulus", |input| walks(input, 1_000_000_007));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1\n1 1\n", "1\n2 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_counting_two_moves_into_one_class_once() {
    PROBLEM.small_cases_catch(|input| {
        each_case(uncounted(input), |source| {
            input! { from source, n: i64, k: usize }
            let class = |(row, col): Square| {
                let (row, col) = (row.min(2 * n - 1 - row), col.min(2 * n - 1 - col));
                (row.min(col), row.max(col))
            };
            let (mut ways, mut total) = (HashMap::from([((0, 0), 1u64)]), 0);
            for _ in 0..=k {
                total += ways.get(&(0, 0)).unwrap_or(&0);
                let mut longer = HashMap::new();
                for (from, count) in ways {
                    for to in jumps(from).filter(inside(2 * n, 2 * n)).map(class).unique() {
                        *longer.entry(to).or_insert(0) += count % 1_000_007;
                    }
                }
                ways = longer;
            }
            total % 1_000_007
        })
    });
}
