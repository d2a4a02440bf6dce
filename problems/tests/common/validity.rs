//! Testing a lesson's validator.

use judge_kit::Problem;
use judge_kit::random::Random;
use judge_kit::strict::{Checked, Strict};
use judge_kit::text;
use pretty_assertions::assert_eq;
use std::path::Path;

/// Checks that the lesson keeps its example, and that its generator's small inputs are valid.
pub fn allows_its_cases(
    problem: &Problem,
    validate: fn(&mut Strict) -> Checked,
    edges: &[&str],
    small: fn(&mut Random) -> String,
) {
    let mut inputs = vec![example_input(problem)];
    inputs.extend(edges.iter().map(ToString::to_string));
    inputs.extend((0..100).map(|seed| small(&mut Random::new(seed))));
    for input in inputs {
        assert_eq!(Strict::check(&input, validate), Ok(()), "on\n{input}");
    }
}

pub fn refuses(validate: fn(&mut Strict) -> Checked, inputs: &[&str]) {
    for input in inputs {
        assert!(Strict::check(input, validate).is_err(), "the validator allows\n{input}");
    }
}

fn example_input(problem: &Problem) -> String {
    let file = Path::new(problem.package).join(format!("src/bin/{}.rs", problem.id));
    let source = text::read_string(&file).unwrap();
    let (_, example) = source.split_once("//! ## Example\n//!\n//! ```text\n").unwrap();
    let block = example.lines().take_while(|&line| line != "//! ```");
    super::lines(block.map(|line| &line["//! ".len()..]))
}
