//! # Avoid Knight Attack
//!
//! - judge: atcoder
//! - url: <https://atcoder.jp/contests/abc377/tasks/abc377_c>
//! - technique: complementary counting
//! - complexity: O(m log m)
//! - time-limit: 2 s
//!
//! With m knights on an n x n board, count the squares that are neither occupied nor attacked.
//!
//! The board is too large to draw, but a knight spoils at most nine squares. List those, sort them
//! to drop the repeats, and take their number from n^2. Shifting sorted knights by one move keeps
//! them sorted, so the list is nine sorted runs, which the standard `sort` only has to merge.
//!
//! Pitfall: two knights may spoil the same square, and n^2 needs 64 bits.
//!
//! Limits: n up to 3 x 10^9. Guide: docs/guide/2-counting.md

use judge_io::{Output, input};
use knights::{Board, MOVES, Square};

fn main() {
    input! { n: i64 in 1..=3_000_000_000, mut knights: [(i64 in 1..=n, i64 in 1..=n)] }
    knights.sort_unstable();
    Output::new().line(n * n - spoilt_squares(Board::square(n), &knights));
}

fn spoilt_squares(board: Board, knights: &[(i64, i64)]) -> i64 {
    let mut spoilt = Vec::new();
    for &(down, right) in MOVES.iter().chain(&[(0, 0)]) {
        let shifted = knights.iter().map(|&(a, b)| Square::at(a - 1 + down, b - 1 + right));
        let on_board = shifted.filter(|&square| board.contains(square));
        spoilt.extend(on_board.map(|square| square.row * board.cols + square.col));
    }
    spoilt.sort();
    spoilt.dedup();
    spoilt.len() as i64
}
