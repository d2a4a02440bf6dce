//! # Knight distances as a grid
//!
//! - judge: codegolf
//! - url: <https://codegolf.stackexchange.com/questions/2645>
//! - technique: relaxation
//! - complexity: O(1): 64 squares, 6 rounds
//! - time-limit: 1 s
//!
//! Given a knight's column and row, from 0 to 7, print its distance to each square as a digit.
//!
//! No queue is needed. Start with 0 at the knight and "far" elsewhere, and keep lowering each
//! square to one more than its nearest neighbour. After round r every distance up to r is right
//! (this is the Bellman-Ford algorithm), and none on a chessboard is above 6.
//!
//! Pitfall: the column comes first.
//!
//! Limits: the 8 x 8 board. Guide: docs/guide/3-bfs.md

use judge_io::{Output, input};
use knights::{Board, Square};

const BOARD: Board = Board::CHESS;

fn main() {
    input! { col: i64 in 0..8, row: i64 in 0..8 }
    let mut out = Output::new();
    for row in distances(Square { row, col }).chunks(8) {
        out.line(row.iter().map(u8::to_string).collect::<String>());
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
