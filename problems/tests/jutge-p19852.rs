//! Tries each square with and without a knight.

mod common;
#[path = "../generators/jutge-p19852.rs"]
pub mod generator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;

const PROBLEM: Problem = problem!("jutge-p19852");

fn ways(free: &[Square]) -> u64 {
    let Some((&first, rest)) = free.split_first() else { return 1 };
    ways(rest) + ways(&rest.iter().copied().filter(|&other| !attacks(first, other)).collect_vec())
}

fn brute_force(input: &str) -> String {
    each_case(input, |source| {
        input! { from source, n: i64, m: i64 }
        ways(&squares(n, m).collect_vec())
    })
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
fn a_sample_catches_one_row_without_the_modulus() {
    PROBLEM.exposes("one-row", |input| {
        each_case(input, |source| {
            input! { from source, n: u32, m: u64 }
            if n == 1 {
                1u64.wrapping_shl(m as u32).to_string()
            } else {
                output_of(&PROBLEM, &format!("{n} {m}"))
            }
        })
    });
}
