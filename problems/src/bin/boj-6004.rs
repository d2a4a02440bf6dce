//! # The Chivalrous Cow
//!
//! - judge: boj
//! - url: <https://www.acmicpc.net/problem/6004>
//! - technique: breadth-first search
//! - complexity: O(rows x cols)
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.3
//!
//! A cow moves like a knight across a field with obstacles. She jumps over them but cannot land on
//! one. Find the fewest moves in which she reaches the hay.
//!
//! Input: A line with the number of columns and the number of rows, then the rows: `.` is free, `*`
//! is an obstacle, `K` is the cow and `H` the hay.
//!
//! Output: The fewest moves.
//!
//! Constraints: Each side is from 1 to 150. There is one `K` and one `H`, and the hay can be
//! reached.
//!
//! ## Example
//!
//! ```text
//! 10 11
//! ..........
//! ....*.....
//! ..........
//! ...*.*....
//! .......*..
//! ..*..*...H
//! *.........
//! ...*...*..
//! .K........
//! ...*.....*
//! ..*....*..
//! ```
//!
//! ```text
//! 5
//! ```
//!
//! ## Editorial
//!
//! Every move costs the same, so breadth-first search from the cow meets the squares in order of
//! distance. An obstacle is a square that the search may not enter, and so is a square that it has
//! already seen. One mark in the grid serves for both.
//!
//! Pitfall: the number of columns comes before the number of rows.
//!
//! Guide: docs/guide/3-bfs.md

use judge_io::{Grid, input, reject};
use knights::{Board, Square, find};
use std::collections::VecDeque;

const OBSTACLE: u8 = b'*';

fn main() {
    input! {
        cols: usize in 1..=5000, rows: usize in 1..=5000,
        grid: with Grid { rows, cols, letters: ".*KH" },
    }
    let (cows, hay) = (find(&grid, b'K'), find(&grid, b'H'));
    if cows.len() != 1 || hay.len() != 1 {
        reject("expected one `K` and one `H` on this board");
    }
    match fewest_moves(grid, cows[0], hay[0]) {
        Some(moves) => println!("{}", moves),
        None => reject("there is no way from `K` to `H`"),
    }
}

fn fewest_moves(mut grid: Vec<Vec<u8>>, cow: Square, hay: Square) -> Option<u32> {
    let board = Board { rows: grid.len() as i64, cols: grid[0].len() as i64 };
    grid[cow.row as usize][cow.col as usize] = OBSTACLE;
    let mut queue = VecDeque::from([(cow, 0)]);
    while let Some((square, moves)) = queue.pop_front() {
        if square == hay {
            return Some(moves);
        }
        for next in board.moves(square) {
            let letter = &mut grid[next.row as usize][next.col as usize];
            if *letter != OBSTACLE {
                *letter = OBSTACLE;
                queue.push_back((next, moves + 1));
            }
        }
    }
    None
}
