//! Counts the walks to every square, move by move.

mod common;
#[path = "../generators/spoj-trknight.rs"]
pub mod generator;

use common::*;
use itertools::iproduct;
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
