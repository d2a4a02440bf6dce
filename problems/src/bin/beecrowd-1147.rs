//! # Knight Escape
//!
//! - judge: beecrowd
//! - technique: the eight moves
//! - complexity: O(1) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 1.6
//!
//! A knight faces eight pawns on a chessboard. A pawn attacks the two squares that are one rank
//! lower and one file aside. Count the knight's moves to squares that no pawn attacks. It may
//! capture a pawn.
//!
//! Input: Cases of nine lines: the knight's square, then the pawns'. A square is written digit
//! first, as in `4c`. A line `0` ends the input.
//!
//! Output: For case i, `Caso de Teste #i: N movimento(s).`
//!
//! Constraints: Squares are 1a to 8h.
//!
//! ## Example
//!
//! ```text
//! 4c
//! 2b
//! 2c
//! 3d
//! 4f
//! 5d
//! 7a
//! 7d
//! 7g
//! 0
//! ```
//!
//! ```text
//! Caso de Teste #1: 6 movimento(s).
//! ```
//!
//! ## Editorial
//!
//! Try the eight moves, and ask each pawn whether it attacks the landing square. A capture needs no
//! special case, since a pawn never attacks its own square.
//!
//! Pitfall: the pawns move down the board, not up.
//!
//! Guide: docs/guide/1-moves.md

use judge_io::{Output, input, until};
use knights::{Board, Square};
use std::str::FromStr;

fn main() {
    let mut out = Output::new();
    for case in until("0") {
        input! { knight: DigitFirst, pawns: [DigitFirst; 8] }
        let is_safe = |square: &Square| !pawns.iter().any(|pawn| guards(pawn.0, *square));
        let escapes = Board::CHESS.moves(knight.0).filter(is_safe).count();
        writeln!(out, "Caso de Teste #{}: {} movimento(s).", case, escapes);
    }
}

fn guards(pawn: Square, square: Square) -> bool {
    square.row == pawn.row - 1 && (square.col - pawn.col).abs() == 1
}

struct DigitFirst(Square);

impl FromStr for DigitFirst {
    type Err = &'static str;
    fn from_str(name: &str) -> Result<Self, Self::Err> {
        name.chars().rev().collect::<String>().parse().map(DigitFirst).map_err(|_| "1a to 8h")
    }
}
