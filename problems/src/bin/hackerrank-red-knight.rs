//! # Red Knight's Shortest Path
//!
//! - judge: hackerrank
//! - url: <https://www.hackerrank.com/challenges/red-knights-shortest-path/problem>
//! - technique: breadth-first search, path reconstruction
//! - complexity: O(n^2)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 8.1
//!
//! A red knight has six moves. In order of priority, as (rows, columns), they are UL (-2, -1), UR
//! (-2, +1), R (0, +2), LR (+2, +1), LL (+2, -1) and L (0, -2). Find a shortest path between two
//! squares of an n x n board. Of several, take the one that makes the earliest move of that list at
//! each step.
//!
//! Input: n; then a line with the start's row and column and the goal's row and column, counted
//! from 0.
//!
//! Output: The number of moves, then their names on a second line. If there is no path, only
//! `Impossible`.
//!
//! Constraints: n is from 5 to 200, and the two squares differ.
//!
//! ## Example
//!
//! ```text
//! 7
//! 6 6 0 1
//! ```
//!
//! ```text
//! 4
//! UL UL UL L
//! ```
//!
//! ## Editorial
//!
//! Run the breadth-first search from the goal, not from the start. Then every square knows how far
//! it has left to go, and the path can be read off forwards: at each square, make the first move of
//! the list that lands one step nearer.
//!
//! Searching backwards is allowed because the reverse of each move is a move too.
//!
//! Pitfall: following parent links back from the goal breaks ties at the wrong end, unless the
//! search tries the moves in exactly this order.
//!
//! Guide: docs/guide/8-state.md

use judge_io::input;
use knights::{Board, Square};
use std::collections::VecDeque;

const RED_MOVES: [(&str, i64, i64); 6] =
    [("UL", -2, -1), ("UR", -2, 1), ("R", 0, 2), ("LR", 2, 1), ("LL", 2, -1), ("L", 0, -2)];

fn main() {
    input! {
        n: i64 in 1..=2000,
        start: (i64 in 0..n, i64 in 0..n), goal: (i64 in 0..n, i64 in 0..n),
    }
    match shortest_path(Board::square(n), Square::at(start.0, start.1), Square::at(goal.0, goal.1))
    {
        Some(names) => {
            println!("{}", names.len());
            println!("{}", names.join(" "));
        }
        None => println!("Impossible"),
    }
}

/// The moves that stay on the board, in order of priority, each with its landing square.
fn moves(board: Board, from: Square) -> impl Iterator<Item = (&'static str, Square)> {
    let all = RED_MOVES
        .iter()
        .map(move |&(name, down, right)| (name, Square::at(from.row + down, from.col + right)));
    all.filter(move |&(_, to)| board.contains(to))
}

fn shortest_path(board: Board, start: Square, goal: Square) -> Option<Vec<&'static str>> {
    let to_goal = distances(board, goal);
    let (mut square, mut names) = (start, Vec::new());
    for left in (0..to_goal[board.index(start)]?).rev() {
        let (name, next) =
            moves(board, square).find(|&(_, to)| to_goal[board.index(to)] == Some(left))?;
        names.push(name);
        square = next;
    }
    Some(names)
}

fn distances(board: Board, source: Square) -> Vec<Option<u32>> {
    let mut distance = vec![None; (board.rows * board.cols) as usize];
    distance[board.index(source)] = Some(0);
    let mut queue = VecDeque::from(vec![(source, 0)]);
    while let Some((square, steps)) = queue.pop_front() {
        for (_, next) in moves(board, square) {
            if distance[board.index(next)].is_none() {
                distance[board.index(next)] = Some(steps + 1);
                queue.push_back((next, steps + 1));
            }
        }
    }
    distance
}
