//! # Probability of Knight
//!
//! - judge: geeksforgeeks
//! - technique: dynamic programming
//! - complexity: O(k n^2) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - compare: float 1e-6
//! - lesson: 6.1
//!
//! A knight on an n x n board makes k moves. Each is one of the eight, chosen with equal chance,
//! even if it leaves the board. What is the chance that the knight is never off the board?
//!
//! Input: The number of cases, then `n x y k` for each, where x and y are the start, counted from
//! 0.
//!
//! Output: The chance for each case, to six decimals.
//!
//! Constraints: n is from 1 to 100, and k from 0 to 100. The number of cases is not stated; our
//! tests have a few on small boards, and one at full size.
//!
//! ## Example
//!
//! ```text
//! 2
//! 8 0 0 3
//! 4 1 2 4
//! ```
//!
//! ```text
//! 0.125000
//! 0.024414
//! ```
//!
//! ## Editorial
//!
//! Use dynamic programming on the number of moves left. With none left, the chance is 1 on every
//! square. With one more, a square's chance is the mean of the chances on the eight squares that
//! the knight may land on, where a square off the board counts as 0.
//!
//! Each table needs only the one before it, so two are enough.
//!
//! Pitfall: divide by 8 even where fewer moves stay on the board. A knight that leaves cannot come
//! back.
//!
//! Guide: docs/guide/6-dp.md

use judge_io::{cases, input};
use knights::{Board, Square};

fn main() {
    // `cases` also takes an input that has no count, if each case is on one line.
    for _ in cases() {
        input! { n: i64 in 1..=1000, x: i64 in 0..n, y: i64 in 0..n, k: u32 in 0..=1000 }
        println!("{:.6}", chance_to_stay(Board::square(n), Square::at(x, y), k));
    }
}

fn chance_to_stay(board: Board, start: Square, moves: u32) -> f64 {
    let squares = (board.rows * board.cols) as usize;
    let mut chance = vec![1.0; squares];
    for _ in 0..moves {
        let mut with_one_more = vec![0.0; squares];
        for square in board.squares() {
            // Of the eight moves, this leaves out those that go off the board.
            for next in board.moves(square) {
                with_one_more[board.index(square)] += chance[board.index(next)] / 8.0;
            }
        }
        chance = with_one_more;
    }
    chance[board.index(start)]
}
