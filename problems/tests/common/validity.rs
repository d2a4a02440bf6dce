//! Testing a lesson's validator.

use judge_kit::Problem;
use judge_kit::random::Random;
use judge_kit::strict::{Checked, Place, Strict};
use judge_kit::text;
use pretty_assertions::assert_eq;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;

/// The validators' bound where a task does not say how many cases there may be.
pub const UNSTATED_COUNT: i64 = 1_000_000;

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

/// Checks that each number of the input is at each end of its range in some full test. An attempt's
/// table that is one too short would pass otherwise. `exempt` lists bounds that need no test.
pub fn reaches_its_bounds(
    validate: fn(&mut Strict) -> Checked,
    edges: &[&str],
    small: fn(&mut Random) -> String,
    largest: fn(&mut Random) -> Vec<String>,
    exempt: &[i64],
) {
    // The full tests start from this seed too, and keep more of the small inputs.
    let mut inputs = largest(&mut Random::new(1));
    let mut random = Random::new(1);
    inputs.extend((0..100).map(|_| small(&mut random)));
    inputs.extend(edges.iter().map(ToString::to_string));

    let reaches: RefCell<BTreeMap<Place, Reach>> = RefCell::default();
    let watcher = |place, number, range: RangeInclusive<i64>| {
        let mut reaches = reaches.borrow_mut();
        let first = Reach { seen: number..=number, allowed: range.clone() };
        let reach = reaches.entry(place).or_insert(first);
        widen(&mut reach.seen, number..=number);
        widen(&mut reach.allowed, range);
    };
    for input in &inputs {
        assert_eq!(Strict::watch(input, validate, &watcher), Ok(()));
    }

    let mut misses = Vec::new();
    for ((call, _), Reach { seen, allowed }) in reaches.into_inner() {
        let is_met = |bound| seen.contains(bound) || exempt.contains(bound);
        if !is_met(allowed.start()) || !is_met(allowed.end()) {
            misses.push(format!("{call} allows {allowed:?}, and the tests have only {seen:?}"));
        }
    }
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

struct Reach {
    seen: RangeInclusive<i64>,
    allowed: RangeInclusive<i64>,
}

fn widen(range: &mut RangeInclusive<i64>, other: RangeInclusive<i64>) {
    *range = *range.start().min(other.start())..=*range.end().max(other.end());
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
