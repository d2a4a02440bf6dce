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
//! Constraints: Squares are 1a to 8h, and those of one case differ. The number of cases is not
//! stated; our tests have up to 1000.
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

use judge_io::{input, reject, until};
use knights::{Board, Square};

fn main() {
    for case in until("0") {
        let knight = read_square();
        let pawns: Vec<Square> = (0..8).map(|_| read_square()).collect();
        println!("Caso de Teste #{}: {} movimento(s).", case, escapes(knight, &pawns));
    }
}

/// Reads a square such as `4c`. Turned round, that is its usual name.
fn read_square() -> Square {
    input! { word: String }
    let name: String = word.chars().rev().collect();
    match name.parse() {
        Ok(square) => square,
        Err(_) => reject("expected a square from 1a to 8h"),
    }
}

fn escapes(knight: Square, pawns: &[Square]) -> u32 {
    let mut count = 0;
    for landing in Board::CHESS.moves(knight) {
        if !pawns.iter().any(|&pawn| pawn_attacks(pawn, landing)) {
            count += 1;
        }
    }
    count
}

fn pawn_attacks(pawn: Square, square: Square) -> bool {
    square.row == pawn.row - 1 && (square.col - pawn.col).abs() == 1
}
