//! # Camelot
//!
//! - judge: luogu
//! - url: <https://www.luogu.com.cn/problem/P1930>
//! - technique: breadth-first search from many sources
//! - complexity: O(knights x squares)
//! - time-limit: 1 s
//! - memory-limit: 125 MB
//! - lesson: 8.3
//!
//! A king and some knights must all gather on one square of your choice. The king steps to any of
//! the eight squares around him. He may also meet one knight on any square and ride with it from
//! there, at no cost of his own. Pieces never block each other. Find the fewest moves in all.
//!
//! Input: `r c`, the rows and the columns. Then pairs such as `D 4`, one or more on a line, until
//! the input ends: a column from `A`, and a row from 1. The first pair is the king, and the others
//! are knights.
//!
//! Output: The fewest moves.
//!
//! Constraints: r is from 1 to 40, and c from 1 to 26. The knights are on different squares: there
//! may be none, or one on every square, the king's too. A meeting is always possible.
//!
//! ## Example
//!
//! ```text
//! 8 8
//! D 4
//! A 3 A 8
//! H 1 H 8
//! ```
//!
//! ```text
//! 10
//! ```
//!
//! ## Editorial
//!
//! For each knight, find two costs for every square: getting there alone, and getting there with
//! the king. The best meeting square has the least sum of the first costs, plus the least extra
//! that any one knight, or the king on foot, pays to bring the king.
//!
//! So each knight takes two searches. The first is the usual one, from the knight's square. In the
//! second, every square is a source: the king may be picked up there, so it starts at the knight's
//! cost to get there plus the king's. Sources with different starting costs need the squares taken
//! in order of cost, so the queue becomes one bucket for each cost (Dial's algorithm). One function
//! serves for both, since the first search just has a single source.
//!
//! Pitfall: the usual short cut, picking the king up within two squares of his start, is wrong.
//!
//! Guide: docs/guide/8-state.md

use judge_io::{input, is_stdin_empty, reject};
use knights::{Board, Square};

/// Larger than any real cost, and small enough to add up.
const UNREACHABLE: usize = 1 << 30;

fn main() {
    input! { rows: i64 in 1..=200, cols: i64 in 1..=26 }
    let board = Board { rows, cols };
    let king = read_square(board);
    let mut knights = Vec::new();
    while !is_stdin_empty() {
        knights.push(read_square(board));
    }
    match fewest_moves(board, king, &knights) {
        moves if moves < UNREACHABLE => println!("{}", moves),
        _ => reject("the knights cannot all reach one square"),
    }
}

fn read_square(board: Board) -> Square {
    let last = char::from(b'A' + board.cols as u8 - 1);
    input! { column: char in 'A'..=last, row: i64 in 1..=board.rows }
    Square::at(row - 1, column as i64 - 'A' as i64)
}

fn fewest_moves(board: Board, king: Square, knights: &[Square]) -> usize {
    let steps = |to: Square| (to.row - king.row).abs().max((to.col - king.col).abs()) as usize;
    let on_foot: Vec<usize> = board.squares().map(steps).collect();
    let mut knights_cost = vec![0; on_foot.len()];
    let mut king_cost = on_foot.clone();
    for &knight in knights {
        let starts = board.squares().map(|square| if square == knight { 0 } else { UNREACHABLE });
        let alone = spread(board, starts.collect());
        let pickups = alone.iter().zip(&on_foot).map(|(knight, king)| knight + king);
        let with_king = spread(board, pickups.collect());
        for square in 0..on_foot.len() {
            knights_cost[square] += alone[square];
            king_cost[square] = king_cost[square].min(with_king[square] - alone[square]);
        }
    }
    let totals = knights_cost.iter().zip(king_cost).map(|(knights, king)| knights + king);
    totals.min().expect("a board has a square")
}

/// The least cost of each square, if a knight may start on any square at the cost given for it.
fn spread(board: Board, mut cost: Vec<usize>) -> Vec<usize> {
    // buckets[c]: the squares that have been given the cost c.
    let mut buckets: Vec<Vec<Square>> = Vec::new();
    for square in board.squares() {
        if cost[board.index(square)] < UNREACHABLE {
            add(&mut buckets, cost[board.index(square)], square);
        }
    }
    let mut now = 0;
    while now < buckets.len() {
        for square in std::mem::take(&mut buckets[now]) {
            // A cheaper way may have reached a source since it was put in this bucket.
            if cost[board.index(square)] < now {
                continue;
            }
            for next in board.moves(square) {
                if now + 1 < cost[board.index(next)] {
                    cost[board.index(next)] = now + 1;
                    add(&mut buckets, now + 1, next);
                }
            }
        }
        now += 1;
    }
    cost
}

fn add(buckets: &mut Vec<Vec<Square>>, cost: usize, square: Square) {
    if buckets.len() <= cost {
        buckets.resize(cost + 1, Vec::new());
    }
    buckets[cost].push(square);
}
