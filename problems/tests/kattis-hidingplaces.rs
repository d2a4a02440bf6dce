//! A search, then a sort.

mod common;
#[path = "../generators/kattis-hidingplaces.rs"]
pub mod generator;
#[path = "../validators/kattis-hidingplaces.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("kattis-hidingplaces");

fn brute_force(input: &str) -> String {
    each_case(uncounted(input), |source| {
        input! { from source, knight: String }
        let farthest =
            distances(named(&knight), inside(8, 8)).into_iter().max_set_by_key(|far| far.1);
        let names = farthest
            .iter()
            .map(|far| far.0)
            .sorted_by_key(|&(row, col)| (-row, col))
            .map(name)
            .join(" ");
        format!("{} {names}", farthest[0].1)
    })
}

#[test]
fn every_small_case() {
    PROBLEM.agrees_on([counted(squares(8, 8).map(name))], brute_force);
}

#[test]
fn stress() {
    PROBLEM.stress(some("[a-h][1-8]").prop_map(counted), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["0\n", "1\nD5\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}
