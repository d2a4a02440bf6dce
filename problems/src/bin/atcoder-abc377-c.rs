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
//! The board is too large to draw, but a knight spoils at most nine squares. List those without
//! repeats, and take their number from n^2. Shifting sorted knights by one move keeps them sorted,
//! so one sort and a few merges are enough.
//!
//! Pitfall: two knights may spoil the same square, and n^2 needs 64 bits.
//!
//! Limits: n up to 3 x 10^9. Guide: docs/guide/2-counting.md

use judge_io::{Output, input};
use knights::{Board, MOVES, Square};

fn main() {
    input! { n: i64 in 1..=3_000_000_000, mut knights: [(i64 in 1..=n, i64 in 1..=n)] }
    knights.sort_unstable_by_key(|&(a, b)| a * n + b);
    knights.dedup();
    let shifts = [&MOVES[..], &[(0, 0)]].concat();
    Output::new().line(n * n - spoilt(Board::square(n), &knights, &shifts).len() as i64);
}

/// The numbers of the squares that some shift of some knight lands on, in rising order.
fn spoilt(board: Board, knights: &[(i64, i64)], shifts: &[(i64, i64)]) -> Vec<i64> {
    if let [(down, right)] = *shifts {
        let shifted = knights.iter().map(|&(a, b)| Square::at(a - 1 + down, b - 1 + right));
        let on_board = shifted.filter(|&square| board.contains(square));
        return on_board.map(|square| square.row * board.cols + square.col).collect();
    }
    let (some, others) = shifts.split_at(shifts.len() / 2);
    union(&spoilt(board, knights, some), &spoilt(board, knights, others))
}

fn union(left: &[i64], right: &[i64]) -> Vec<i64> {
    let (mut merged, mut i, mut j) = (Vec::with_capacity(left.len() + right.len()), 0, 0);
    while let (Some(&a), Some(&b)) = (left.get(i), right.get(j)) {
        merged.push(if a < b { a } else { b });
        i += (a <= b) as usize;
        j += (b <= a) as usize;
    }
    merged.extend(left[i..].iter().chain(&right[j..]));
    merged
}
