//! # Knight distances as a grid
//!
//! - judge: codegolf
//! - url: <https://codegolf.stackexchange.com/questions/2645>
//! - technique: Bellman-Ford relaxation
//! - complexity: O(1): 64 squares, 6 rounds
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 3.7
//!
//! Print a knight's distance to each square of a chessboard.
//!
//! Input: The knight's column and row, counted from 0.
//!
//! Output: Eight rows of eight digits, with no spaces. Row 0 comes first.
//!
//! Constraints: The column and the row are from 0 to 7.
//!
//! ## Example
//!
//! ```text
//! 3 1
//! ```
//!
//! ```text
//! 21232123
//! 32303232
//! 21232123
//! 34121432
//! 23232323
//! 32323234
//! 43434343
//! 34343434
//! ```
//!
//! ## Editorial
//!
//! No queue is needed. Start with 0 at the knight and "far" elsewhere, and keep lowering each
//! square to one more than its nearest neighbour. After round r every distance up to r is right
//! (this is the Bellman-Ford algorithm), and none on a chessboard is above 6.
//!
//! Pitfall: the column comes first.
//!
//! Guide: docs/guide/3-bfs.md

use itertools::Itertools;
use judge_io::input;
use knights::{Board, Square};

const BOARD: Board = Board::CHESS;

fn main() {
    input! { col: i64 in 0..8, row: i64 in 0..8 }
    for row in distances(Square { row, col }).chunks(8) {
        println!("{}", row.iter().join(""));
    }
}

fn distances(knight: Square) -> [u8; 64] {
    let mut distance = [9; 64];
    distance[BOARD.index(knight)] = 0;
    for _round in 0..6 {
        for square in BOARD.squares() {
            let here = BOARD.index(square);
            for neighbour in BOARD.moves(square) {
                distance[here] = distance[here].min(distance[BOARD.index(neighbour)] + 1);
            }
        }
    }
    distance
}
