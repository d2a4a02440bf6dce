//! # Knight Escape
//!
//! - judge: beecrowd
//! - technique: the eight moves
//! - complexity: O(1) per case
//! - time-limit: 1 s
//!
//! A knight faces eight pawns. Count its moves to squares that no pawn attacks.
//!
//! A pawn attacks the two squares one rank lower and one file aside. Taking a pawn needs no special
//! case: a pawn never attacks its own square, so only the other seven can guard it.
//!
//! Pitfall: squares are written digit first, as in `4c`, and the pawns move down the board.
//!
//! Limits: 1a to 8h. Guide: docs/guide/1-moves.md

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
