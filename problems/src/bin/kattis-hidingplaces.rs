//! # Hiding Places
//!
//! - judge: kattis
//! - url: <https://open.kattis.com/problems/hidingplaces>
//! - technique: breadth-first search
//! - complexity: O(1) per square
//! - time-limit: 1 s
//!
//! For a knight on a chessboard, give the greatest distance to any square, and the squares at it.
//!
//! One search gives all 64 distances. Visiting the squares in the order of the output saves
//! sorting them.
//!
//! Pitfall: the ranks run down from 8, while the files run up from a.
//!
//! Limits: a1 to h8. Guide: docs/guide/3-bfs.md

use judge_io::{Output, input};
use knights::{Board, Distances, Square};

fn main() {
    input! { count: usize }
    let from_the_top =
        || Board::CHESS.squares().map(|square| Square::at(7 - square.row, square.col));
    let mut out = Output::new();
    for _ in 0..count {
        input! { knight: Square }
        let distances = Distances::new(Board::CHESS, knight, &[]);
        let greatest = from_the_top().filter_map(|square| distances.to(square)).fold(0, i64::max);
        write!(out, "{} ", greatest);
        let places = from_the_top().filter(|&square| distances.to(square) == Some(greatest));
        out.row(places.map(Square::name));
    }
}
