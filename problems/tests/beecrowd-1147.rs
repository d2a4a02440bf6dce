//! Marks the attacked squares, then looks at the whole board.

mod common;
#[path = "../generators/beecrowd-1147.rs"]
pub mod generator;
#[path = "../validators/beecrowd-1147.rs"]
pub mod validator;

use common::*;
use itertools::{Itertools, iproduct};
use judge_kit::{Problem, problem};
use proconio::input;
use proconio::marker::Chars;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("beecrowd-1147");

fn escapes(input: &str, forward: i64) -> String {
    let mut case = 0;
    each_case(input.strip_suffix("0\n").unwrap(), |source| {
        input! { from source, names: [Chars; 9] }
        let pieces =
            names.iter().map(|name| named(&format!("{}{}", name[1], name[0]))).collect_vec();
        let attacked =
            iproduct!(&pieces[1..], [-1, 1]).map(|(at, side)| (at.0 + forward, at.1 + side));
        let safe =
            squares(8, 8).filter(|at| attacks(pieces[0], *at) && !attacked.clone().contains(at));
        case += 1;
        format!("Caso de Teste #{case}: {} movimento(s).", safe.count())
    })
}

#[test]
fn stress() {
    let inputs = some("([1-8][a-h]\n){9}").prop_map(|cases| cases.concat() + "0\n");
    PROBLEM.stress(inputs, |input| escapes(input, -1));
}

#[test]
fn a_sample_catches_pawns_that_move_up() {
    PROBLEM.exposes("pawns-move-down", |input| escapes(input, 1));
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(
        validator::validate,
        &["0\n", "1a\n2a\n3a\n4a\n5a\n6a\n7a\n8a\n8a\n0\n", "1a\n2a\n3a\n4a\n5a\n6a\n7a\n8a\n8b\n"],
    );
}
