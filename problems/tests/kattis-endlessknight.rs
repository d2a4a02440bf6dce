//! Fills in the board square by square.

mod common;
#[path = "../generators/kattis-endlessknight.rs"]
pub mod generator;
#[path = "../validators/kattis-endlessknight.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proconio::marker::Isize1;
use proptest::collection::vec;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("kattis-endlessknight");
const P: i64 = 10_007;

fn answers(input: &str, paths: fn(Square, &[Square], u64) -> u64) -> String {
    let mut case = 0;
    each_case(uncounted(input), |source| {
        input! { from source, target: (Isize1, Isize1), rocks: [(Isize1, Isize1)] }
        let square = |&(row, col): &(isize, isize)| (row as i64, col as i64);
        case += 1;
        format!(
            "Case #{case}: {}",
            paths(square(&target), &rocks.iter().map(square).collect_vec(), 10_007)
        )
    })
}

#[test]
fn stress() {
    // The corner and the rocks are sums of moves, give or take, or they would seldom matter.
    let after = |(a, b): Square| (1 + 2 * a + b, 1 + a + 2 * b);
    let case = ((0..12i64, 0..12i64), 0..4, vec((0..8i64, 0..8i64), 0..=10)).prop_map(
        move |(moves, off, rocks)| {
            let (h, w) = (after(moves).0, after(moves).1 + i64::from(off == 3));
            let rocks =
                rocks.into_iter().map(after).filter(|&at| at.0 <= h && at.1 <= w && at != (1, 1));
            format!(
                "{h} {w} {}",
                counted(rocks.unique().map(|(r, c)| format!("{r} {c}"))).trim_end()
            )
        },
    );
    PROBLEM.stress(some(case).prop_map(counted), |input| answers(input, forward_paths));
}

/// The paths by subtracting and adding back every set of rocks.
fn by_subsets(target: Square, rocks: &[Square], binomial: fn(i64, i64) -> i64) -> u64 {
    let leg = |(from, to): (&Square, &Square)| {
        let (down, right) = (to.0 - from.0, to.1 - from.1);
        let (tall, wide) = (2 * down - right, 2 * right - down);
        if tall >= 0 && wide >= 0 && tall % 3 == 0 {
            binomial((tall + wide) / 3, tall / 3)
        } else {
            0
        }
    };
    let through = |set: Vec<&Square>| {
        let sign = if set.len() % 2 == 1 { -1 } else { 1 };
        [&(0, 0)]
            .into_iter()
            .chain(set)
            .chain([&target])
            .tuple_windows()
            .map(leg)
            .fold(sign, |ways, leg| ways * leg % P)
    };
    rocks.iter().sorted().powerset().map(through).sum::<i64>().rem_euclid(P) as u64
}

fn inverse(value: i64) -> i64 {
    (1..P).find(|other| value * other % P == 1).unwrap_or(0)
}

/// n! without its factors of p, and how many those were. It owes nothing to Lucas's theorem.
fn factorial(n: i64) -> (i64, u32) {
    (1..=n).fold((1, 0), |(rest, count), mut factor| {
        let mut found = 0;
        while factor % P == 0 {
            (factor, found) = (factor / P, found + 1);
        }
        (rest * factor % P, count + found)
    })
}

fn binomial(n: i64, k: i64) -> i64 {
    let [all, some, others] = [n, k, n - k].map(factorial);
    if all.1 > some.1 + others.1 { 0 } else { all.0 * inverse(some.0 * others.0 % P) % P }
}

#[test]
fn stress_with_more_moves_than_the_modulus() {
    let after = |(a, b): Square| format!("{} {}", 1 + 2 * a + b, 1 + a + 2 * b);
    let inputs = ((15_000..35_000i64, 15_000..35_000i64), vec((1..15_000i64, 1..15_000i64), 0..=2));
    let inputs = inputs.prop_map(move |(moves, rocks)| {
        format!("1\n{} {}", after(moves), counted(rocks.into_iter().unique().map(after)))
    });
    PROBLEM.stress(inputs, |input| {
        answers(input, |target, rocks, _| by_subsets(target, rocks, binomial))
    });
}

#[test]
fn a_sample_catches_factorials_without_lucas() {
    fn by_dividing(n: i64, k: i64) -> i64 {
        let factorial = |n: i64| (1..=n).fold(1, |product, factor| product * factor % P);
        factorial(n) * inverse(factorial(k) * factorial(n - k) % P) % P
    }
    PROBLEM.exposes("lucas", |input| {
        answers(input, |target, rocks, _| by_subsets(target, rocks, by_dividing))
    });
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(validator::validate, &["1\n4 4 1\n4 4\n", "1\n4 4 2\n2 3\n2 3\n", "1\n4 4 1\n5 1\n"]);
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[]);
}

#[test]
fn a_small_case_catches_subtracting_each_rock_by_itself() {
    PROBLEM.small_cases_catch(|input| {
        answers(input, |target, rocks, modulus| {
            let mut paths = forward_paths(target, &[], modulus);
            for &rock in rocks {
                let rest = (target.0 - rock.0, target.1 - rock.1);
                let through = forward_paths(rock, &[], modulus) * forward_paths(rest, &[], modulus);
                paths = (paths + modulus - through % modulus) % modulus;
            }
            paths
        })
    });
}
