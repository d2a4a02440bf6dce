//! # Horse
//!
//! - judge: beecrowd
//! - technique: breadth-first search, then Held-Karp
//! - complexity: O(k n m + 2^k k^2) per case
//! - time-limit: 1 s
//! - memory-limit: 256 MB
//! - lesson: 6.4
//!
//! On a board with blocked squares, find the fewest moves in which a knight captures all k pawns
//! and returns to its start.
//!
//! Input: Cases `n m k`, each followed by n rows of m letters: `.` is free, `#` is blocked, `C` is
//! the knight and `P` is a pawn. `0 0 0` ends the input.
//!
//! Output: The fewest moves for each case.
//!
//! Constraints: n and m are from 1 to 100, and k from 1 to 15. There is one `C`, and every pawn can
//! be reached. The number of cases is not stated; our tests have up to 12 on small boards, and one
//! at full size.
//!
//! ## Example
//!
//! ```text
//! 5 5 2
//! .....
//! .P...
//! ...P.
//! .....
//! ..C..
//! 4 6 2
//! .P##.P
//! ..##..
//! ..##..
//! ..C...
//! 0 0 0
//! ```
//!
//! ```text
//! 4
//! 8
//! ```
//!
//! ## Editorial
//!
//! Between two pawns the knight takes a shortest path, so one breadth-first search from each pawn
//! gives all that matters of the board. What remains is the travelling salesman problem: the best
//! order in which to visit them.
//!
//! The Held-Karp algorithm solves it by dynamic programming over subsets. The cost of going on
//! depends only on which pawns are captured and which was last, so 2^k k states replace k! orders.
//! A set of pawns is a number, with one bit for each.
//!
//! Pitfall: always going for the nearest pawn is not best.
//!
//! Guide: docs/guide/6-dp.md

use judge_io::{Grid, input, reject, until};
use knights::{Board, Distances, Square, find};

fn main() {
    for _ in until("0 0 0") {
        input! {
            rows: usize in 1..=5000, cols: usize in 1..=5000, _pawn_count: usize,
            grid: with Grid { rows, cols, letters: ".#CP" },
        }
        let (pawns, home) = (find(&grid, b'P'), find(&grid, b'C'));
        if home.len() != 1 || pawns.len() > 20 {
            reject("expected one `C` and at most 20 `P` on this board");
        }
        let from_home = distances(&grid, home[0], &pawns);
        let between: Vec<Vec<u32>> =
            pawns.iter().map(|&pawn| distances(&grid, pawn, &pawns)).collect();
        println!("{}", shortest_round_trip(&from_home, &between));
    }
}

/// The fewest moves from `start` to each pawn.
fn distances(grid: &[Vec<u8>], start: Square, pawns: &[Square]) -> Vec<u32> {
    let board = Board { rows: grid.len() as i64, cols: grid[0].len() as i64 };
    let is_free = |square: Square| grid[square.row as usize][square.col as usize] != b'#';
    let distances = Distances::through(board, start, is_free);
    let moves_to = |&pawn: &Square| match distances.to(pawn) {
        Some(moves) => moves as u32,
        None => reject("a pawn is out of reach on this board"),
    };
    pawns.iter().map(moves_to).collect()
}

fn shortest_round_trip(from_home: &[u32], between: &[Vec<u32>]) -> u32 {
    let pawns = from_home.len();
    let members = |set: usize| (0..pawns).filter(move |pawn| set & (1 << pawn) != 0);
    // best[set][last]: the fewest moves from home that capture `set` and end on the pawn `last`.
    let mut best = vec![vec![0; pawns]; 1 << pawns];
    for set in 1..best.len() {
        for last in members(set) {
            let earlier = set - (1 << last);
            let ways = members(earlier).map(|before| best[earlier][before] + between[before][last]);
            // With no earlier pawn, the knight comes straight from home.
            best[set][last] = ways.min().unwrap_or(from_home[last]);
        }
    }
    let all = best.len() - 1;
    (0..pawns).map(|last| best[all][last] + from_home[last]).min().unwrap_or(0)
}
