//! # Knights in Fen
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/knightsfen>
//! - technique: breadth-first search from the goal
//! - complexity: O(1) per board
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.9
//!
//! A 5 x 5 board holds knights of two colours and one empty square. A move takes a knight of either
//! colour into the empty square by a knight's move. Find the fewest moves that reach this goal, if
//! ten are enough:
//!
//! ```text
//! 11111
//! 01111
//! 00 11
//! 00001
//! 00000
//! ```
//!
//! Input: The number of boards, then five lines for each: `0` and `1` are knights, and a space is
//! the empty square.
//!
//! Output: For each board, `Solvable in N move(s).` or `Unsolvable in less than 11 move(s).`
//!
//! Constraints: Each board has twelve knights of each colour. The number of boards is not stated;
//! our tests have up to 14.
//!
//! ## Example
//!
//! ```text
//! 2
//! 01011
//! 110 1
//! 01110
//! 01010
//! 00100
//! 10110
//! 01 11
//! 10111
//! 01001
//! 00000
//! ```
//!
//! ```text
//! Unsolvable in less than 11 move(s).
//! Solvable in 7 move(s).
//! ```
//!
//! ## Editorial
//!
//! Search a graph whose vertices are whole boards. Every move can be undone, so a board is as far
//! from the goal as the goal is from it. One breadth-first search from the goal, ten moves deep,
//! then answers every board.
//!
//! Pitfall: the empty square is a space, so reading words loses it, and so does trimming a line.
//!
//! Guide: docs/guide/3-bfs.md

use judge_io::{Grid, input, reject};
use knights::{Board, Square, find};
use std::collections::{HashMap, VecDeque, hash_map::Entry};

const BOARD: Board = Board { rows: 5, cols: 5 };
const MOST_MOVES: u8 = 10;

/// The 25 letters of a board, row by row.
type Position = [u8; 25];

const GOAL: Position = *b"111110111100 110000100000";
const GOAL_GAP: Square = Square::at(2, 2);

fn main() {
    input! { count: usize }
    let distance = distances_from_goal();
    for _ in 0..count {
        input! { grid: with Grid { rows: 5, cols: 5, letters: "01 " } }
        if find(&grid, b' ').len() != 1 {
            reject("expected one space on this board");
        }
        match distance.get(grid.concat().as_slice()) {
            Some(moves) => println!("Solvable in {} move(s).", moves),
            None => println!("Unsolvable in less than 11 move(s)."),
        }
    }
}

fn distances_from_goal() -> HashMap<Position, u8> {
    let mut distance = HashMap::from([(GOAL, 0)]);
    let mut queue = VecDeque::from([(GOAL, GOAL_GAP, 0)]);
    while let Some((position, gap, moves)) = queue.pop_front() {
        if moves == MOST_MOVES {
            break;
        }
        for knight in BOARD.moves(gap) {
            let mut next = position;
            next.swap(BOARD.index(gap), BOARD.index(knight));
            if let Entry::Vacant(unseen) = distance.entry(next) {
                unseen.insert(moves + 1);
                // The square that the knight left is the new gap.
                queue.push_back((next, knight, moves + 1));
            }
        }
    }
    distance
}
