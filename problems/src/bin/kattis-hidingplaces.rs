//! # Hiding Places
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/hidingplaces>
//! - technique: breadth-first search
//! - complexity: O(1) per square
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.5
//!
//! For a knight on a chessboard, find the squares that take the most moves to reach.
//!
//! Input: The number of cases, then the knight's square for each, such as `d5`.
//!
//! Output: For each case, one line: that number of moves, then the squares. They go from rank 8
//! down, and from a to h within a rank.
//!
//! Constraints: There are 1 to 64 cases, and squares are a1 to h8.
//!
//! ## Example
//!
//! ```text
//! 2
//! d5
//! a1
//! ```
//!
//! ```text
//! 4 b7 f7 b3 f3 h1
//! 6 h8
//! ```
//!
//! ## Editorial
//!
//! One breadth-first search gives all 64 distances; `knights::Distances` is the search of the last
//! lesson. List the squares in the order of the output, and keep those at the greatest distance.
//!
//! Pitfall: the ranks run down from 8, while the files run up from a.
//!
//! Guide: docs/guide/3-bfs.md

use itertools::{Itertools, iproduct};
use judge_io::input;
use knights::{Board, Distances, Square};

fn main() {
    input! { count: usize }
    for _ in 0..count {
        input! { knight: Square }
        let (moves, places) = hiding_places(knight);
        println!("{} {}", moves, places.into_iter().map(Square::name).join(" "));
    }
}

fn hiding_places(knight: Square) -> (i64, Vec<Square>) {
    let distances = Distances::new(Board::CHESS, knight, &[]);
    let moves_to = |square: &Square| distances.to(*square).expect("a chessboard is connected");
    let squares = iproduct!((0..8).rev(), 0..8).map(|(row, col)| Square { row, col });
    let farthest = squares.max_set_by_key(moves_to);
    (moves_to(&farthest[0]), farthest)
}
