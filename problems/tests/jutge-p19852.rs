//! Tries each square with and without a knight.

mod common;
#[path = "../generators/jutge-p19852.rs"]
pub mod generator;
#[path = "../validators/jutge-p19852.rs"]
pub mod validator;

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

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["5 1\n", "1 0\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_remembering_one_column() {
    PROBLEM.small_cases_catch(|input| {
        each_case(input, |source| {
            input! { from source, n: u32, m: u32 }
            let mut ways = vec![1u64; 1 << n];
            for _ in 1..m {
                let before = |next: usize| {
                    (0..1 << n).filter(move |last| (last << 2 | last >> 2) & next == 0)
                };
                ways = (0..1 << n).map(|next| before(next).map(|last| ways[last]).sum()).collect();
            }
            ways.iter().sum::<u64>()
        })
    });
}
