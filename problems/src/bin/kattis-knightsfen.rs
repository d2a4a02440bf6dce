//! # Knights in Fen
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/knightsfen>
//! - technique: one search from the goal
//! - complexity: O(1) per board
//! - time-limit: 1 s
//!
//! A 5 x 5 board holds knights of two colours and one gap, and a move takes a knight into the gap.
//! Find the fewest moves to a fixed goal, if ten are enough.
//!
//! Every move can be undone, so a board is as far from the goal as the goal is from it. One
//! breadth-first search from the goal, ten levels deep, answers every board.
//!
//! Pitfall: the gap is a space, so reading words loses it, and an editor may trim it from a line.
//!
//! Limits: 5 x 5 boards. Guide: docs/guide/3-bfs.md

use judge_io::{Grid, Output, input, reject};
use knights::{Board, Square, find};
use std::collections::HashMap;

const BOARD: Board = Board { rows: 5, cols: 5 };
const GOAL: &str = "11111/01111/00 11/00001/00000";

/// One bit for each square that holds a `1`, and the gap.
type Position = (u32, Square);

fn main() {
    input! { count: usize }
    let solvable = within_ten_moves(position(&GOAL.split('/').map(Vec::from).collect::<Vec<_>>()));
    let mut out = Output::new();
    for _ in 0..count {
        input! { grid: with Grid { rows: 5, cols: 5, letters: "01 " } }
        match solvable.get(&position(&grid)) {
            Some(moves) => writeln!(out, "Solvable in {} move(s).", moves),
            None => writeln!(out, "Unsolvable in less than 11 move(s)."),
        }
    }
}

fn position(grid: &[Vec<u8>]) -> Position {
    match find(grid, b' ')[..] {
        [gap] => (find(grid, b'1').iter().map(|&square| 1 << BOARD.index(square)).sum(), gap),
        _ => reject("expected one space on this board"),
    }
}

fn within_ten_moves(goal: Position) -> HashMap<Position, u8> {
    let (mut distance, mut level) = (HashMap::new(), vec![goal]);
    distance.insert(goal, 0);
    for moves in 1..=10 {
        for (ones, gap) in std::mem::take(&mut level) {
            for knight in BOARD.moves(gap) {
                let (from, to) = (BOARD.index(knight), BOARD.index(gap));
                let next = (ones & !(1 << from) | (ones >> from & 1) << to, knight);
                distance.entry(next).or_insert_with(|| {
                    level.push(next);
                    moves
                });
            }
        }
    }
    distance
}
