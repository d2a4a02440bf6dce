//! Follows every walk that spells the start of the word.

mod common;
#[path = "../generators/kattis-knightsearch.rs"]
pub mod generator;
#[path = "../validators/kattis-knightsearch.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;
use proconio::marker::Bytes;
use proptest::collection::vec;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("kattis-knightsearch");

const WORD: &[u8] = b"ICPCASIASG";

fn search(input: &str, revisits: bool) -> String {
    input! { from Input::from(input), n: i64, letters: Bytes }
    let shows = |at: Square, letter| letters[(at.0 * n + at.1) as usize] == letter;
    let mut walks = squares(n, n).filter(|&at| shows(at, WORD[0])).map(|at| vec![at]).collect_vec();
    for &letter in &WORD[1..] {
        let longer = iproduct!(&walks, squares(n, n)).filter(|&(walk, at)| {
            shows(at, letter)
                && attacks(walk[walk.len() - 1], at)
                && (revisits || !walk.contains(&at))
        });
        walks = longer.map(|(walk, at)| [&walk[..], &[at]].concat()).collect();
    }
    lines([if walks.is_empty() { "NO" } else { "YES" }])
}

#[test]
fn stress() {
    // Random letters hardly ever spell the word, so write it along a walk, which may cross itself.
    let inputs =
        (4..=6i64, "[ACGIPS]{36}", vec(0..8usize, WORD.len())).prop_map(|(n, letters, turns)| {
            let (mut letters, mut at) = (letters.as_bytes()[..(n * n) as usize].to_vec(), (0, 0));
            for (&letter, turn) in WORD.iter().zip(turns) {
                at = jumps(at).filter(inside(n, n)).cycle().nth(turn).unwrap();
                letters[(at.0 * n + at.1) as usize] = letter;
            }
            format!("{n}\n{}\n", String::from_utf8(letters).unwrap())
        });
    PROBLEM.stress(inputs, |input| search(input, true));
}

#[test]
fn a_sample_catches_forbidding_revisits() {
    PROBLEM.exposes("revisit", |input| search(input, false));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["2\nIC\nPC\n", "1\ni\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_forbidding_revisits() {
    PROBLEM.small_cases_catch(|input| search(input, false));
}
