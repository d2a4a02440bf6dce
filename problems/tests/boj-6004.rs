//! A search over a hash map of squares.

mod common;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proconio::marker::Chars;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("boj-6004");

fn moves(input: &str) -> Option<i64> {
    input! { from Input::from(input), _: usize, grid: [Chars] }
    maze(&grid, marked(&grid, 'K')[0], '*').get(&marked(&grid, 'H')[0]).copied()
}

#[test]
fn stress() {
    let inputs = (3..=12usize, 3..=12usize).prop_flat_map(|(cols, rows)| {
        grid_with(rows, cols, '*', "KH").prop_map(move |grid| format!("{cols} {rows}\n{grid}"))
    });
    let inputs = inputs.prop_filter("the hay in reach", |input| moves(input).is_some());
    PROBLEM.stress(inputs, |input| lines(moves(input)));
}

#[test]
fn a_sample_catches_rows_before_columns() {
    PROBLEM.sample_catches("columns-first", |input| {
        input! { from Input::from(input), rows: usize, cols: usize, grid: [Chars; cols] }
        // Read letter by letter, the same text fills a board of the other shape.
        let grid = grid.concat().chunks(cols).take(rows).map(Vec::from).collect_vec();
        lines(maze(&grid, marked(&grid, 'K')[0], '*').get(&marked(&grid, 'H')[0]))
    });
}
