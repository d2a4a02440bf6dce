//! Reading inputs with proconio, and making them with proptest.

use super::{Square, squares};
use itertools::{Itertools, iproduct};
use judge_kit::Problem;
use judge_kit::random::Random;
use judge_kit::referee::file_of;
use proconio::source::{Source, once::OnceSource};
use proptest::collection::vec;
use proptest::prelude::*;
use std::fmt::Display;
use std::io::BufReader;
use std::ops::RangeInclusive;
use std::process::Command;

pub type Input<'a> = OnceSource<BufReader<&'a [u8]>>;

/// One line for each item.
pub fn lines(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| format!("{item}\n")).collect()
}

/// A count, then one line for each item.
pub fn counted(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = items.into_iter().collect_vec();
    format!("{}\n{}", items.len(), lines(items))
}

/// Answers case after case until the input ends.
pub fn each_case<T: Display>(input: &str, mut answer: impl FnMut(&mut Input) -> T) -> String {
    let mut source = Input::from(input);
    lines(std::iter::from_fn(|| (!source.is_empty()).then(|| answer(&mut source))))
}

/// The input after a first line that holds one word alone.
pub fn uncounted(input: &str) -> &str {
    input.split_once('\n').filter(|(first, _)| !first.contains(' ')).map_or(input, |(_, rest)| rest)
}

pub fn name((row, col): Square) -> String {
    format!("{}{}", (b'a' + col as u8) as char, row + 1)
}

pub fn named(name: &str) -> Square {
    let name = name.to_lowercase().into_bytes();
    ((name[1] - b'1').into(), (name[0] - b'a').into())
}

/// Every pair of squares of a chessboard, by name.
pub fn all_pairs() -> impl Iterator<Item = String> {
    let names = || squares(8, 8).map(name);
    names().cartesian_product(names()).map(|(start, target)| format!("{start} {target}"))
}

/// One to four cases, a line each.
pub fn some(case: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<String>> {
    vec(case, 1..5)
}

/// A side, and `count` squares of that board.
pub fn board_with(
    sides: RangeInclusive<i64>,
    count: impl Into<prop::collection::SizeRange> + Clone + std::fmt::Debug,
) -> impl Strategy<Value = (i64, Vec<Square>)> {
    // Taking remainders keeps the squares on the board while the side shrinks.
    let most = *sides.end();
    (sides, vec((0..most, 0..most), count)).prop_map(|(side, at)| {
        (side, at.iter().map(|(row, col)| (row % side, col % side)).collect())
    })
}

/// A side, a start and a target, a line each, with rows and columns counted from `first`.
fn walk(first: i64, side: i64, start: Square, target: Square) -> String {
    let line = |(row, col): Square| format!("{} {}", row + first, col + first);
    format!("{side}\n{}\n{}", line(start), line(target))
}

/// For each side, a counted input with a [`walk`] between every two squares.
pub fn every_walk(first: i64, sides: RangeInclusive<i64>) -> impl Iterator<Item = String> {
    sides.map(move |n| {
        counted(iproduct!(squares(n, n), squares(n, n)).map(|(a, b)| walk(first, n, a, b)))
    })
}

/// A counted input of a few random [`walk`]s.
pub fn some_walks(first: i64, sides: RangeInclusive<i64>) -> impl Strategy<Value = String> {
    let case = board_with(sides, 2).prop_map(move |(n, ends)| walk(first, n, ends[0], ends[1]));
    some(case).prop_map(counted)
}

/// The rows of a grid of dots, a few `wall`s, and each of `pieces` once.
pub fn grid_with(
    rows: usize,
    cols: usize,
    wall: char,
    pieces: &str,
) -> impl Strategy<Value = String> + use<> {
    let pieces = pieces.to_owned();
    vec(0..5, rows * cols - pieces.len())
        .prop_map(move |rolls| {
            rolls
                .iter()
                .map(|&roll| if roll == 4 { wall } else { '.' })
                .chain(pieces.chars())
                .collect_vec()
        })
        .prop_shuffle()
        .prop_map(move |letters| lines(letters.chunks(cols).map(String::from_iter)))
}

/// A generator's small inputs as a strategy.
pub fn seeded(small: fn(&mut Random) -> String) -> impl Strategy<Value = String> {
    any::<u64>().prop_map(move |seed| small(&mut Random::new(seed)))
}

/// A generator's edge cases, and some of its small inputs.
pub fn generated(edges: &[&str], small: fn(&mut Random) -> String) -> Vec<String> {
    let small = (0..10).map(|seed| small(&mut Random::new(seed)));
    edges.iter().map(ToString::to_string).chain(small).collect()
}

/// What the solution prints.
pub fn output_of(problem: &Problem, input: &str) -> String {
    let output = Command::new(problem.program).stdin(file_of(input.as_bytes()).unwrap()).output();
    String::from_utf8(output.unwrap().stdout).unwrap().trim_end().into()
}

/// The one of a generator's `largest` inputs to which the solution gives `answer`. This fails if the
/// full tests no longer reach that answer.
#[track_caller]
pub fn largest_input_with(
    answer: &str,
    problem: &Problem,
    largest: fn(&mut Random) -> Vec<String>,
) -> String {
    let inputs = largest(&mut Random::new(1));
    let found = inputs.into_iter().rfind(|input| output_of(problem, input) == answer);
    found.expect("one of the largest inputs has this answer")
}
