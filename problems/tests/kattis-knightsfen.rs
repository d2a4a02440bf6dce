//! Iterative deepening from each board.

mod common;
#[path = "../generators/kattis-knightsfen.rs"]
pub mod generator;
#[path = "../validators/kattis-knightsfen.rs"]
pub mod validator;

use common::*;
use itertools::Itertools;
use judge_kit::{Problem, problem};
use proconio::input;
use proptest::collection::vec;
use proptest::prelude::*;

const PROBLEM: Problem = problem!("kattis-knightsfen");

const GOAL: &[u8; 25] = b"111110111100 110000100000";

fn successors(board: &[u8]) -> Vec<Vec<u8>> {
    let gap = board.iter().position(|&square| square == b' ').unwrap();
    let knights = jumps((gap as i64 / 5, gap as i64 % 5)).filter(inside(5, 5));
    let swapped = |(row, col): Square| {
        let mut board = board.to_vec();
        board.swap(gap, (5 * row + col) as usize);
        board
    };
    knights.map(swapped).collect()
}

fn solvable(board: &[u8], moves: usize) -> bool {
    // A move puts at most one knight right.
    let misplaced =
        board.iter().zip(GOAL).filter(|&(&here, &goal)| here != goal && here != b' ').count();
    misplaced == 0
        || misplaced <= moves && successors(board).iter().any(|next| solvable(next, moves - 1))
}

fn brute_force(input: &str) -> String {
    // proconio reads words, so the gap needs a letter of its own.
    each_case(&uncounted(input).replace(' ', "_"), |source| {
        input! { from source, rows: [String; 5] }
        let board = rows.iter().map(|row| format!("{:5}", row.replace('_', " "))).join("");
        match (0..=10).find(|&moves| solvable(board.as_bytes(), moves)) {
            Some(moves) => format!("Solvable in {moves} move(s)."),
            None => "Unsolvable in less than 11 move(s).".into(),
        }
    })
}

#[test]
fn stress() {
    let board = (vec(0..8usize, 0..24), any::<bool>()).prop_map(|(turns, trimmed)| {
        let step = |board: Vec<u8>, turn| successors(&board).into_iter().cycle().nth(turn).unwrap();
        let board = turns.into_iter().fold(GOAL.to_vec(), step);
        let rows = board.chunks(5).map(|row| str::from_utf8(row).unwrap());
        rows.map(|row| if trimmed { row.trim_end() } else { row }).join("\n")
    });
    PROBLEM.stress(some(board).prop_map(counted), brute_force);
}

#[test]
fn the_generators_inputs() {
    PROBLEM.agrees_on(generated(generator::EDGES, generator::small), brute_force);
}

#[test]
fn the_validator_holds_inputs_to_the_task() {
    allows_its_cases(&PROBLEM, validator::validate, generator::EDGES, generator::small);
    refuses(
        validator::validate,
        &["1\n1111\n01111\n00111\n00001\n00000\n", "1\n11111\n11111\n00 11\n00001\n00000\n"],
    );
}

#[test]
fn the_full_tests_reach_every_bound() {
    use generator::{EDGES, largest, small};
    reaches_its_bounds(validator::validate, EDGES, small, largest, &[UNSTATED_COUNT]);
}
