//! # Horse
//!
//! - judge: beecrowd
//! - technique: search, then DP over subsets
//! - complexity: O(k n m + 2^k k^2) per case
//! - time-limit: 1 s
//!
//! On a board with blocked squares, find the fewest moves in which the knight takes all k pawns
//! and comes home.
//!
//! Between two pawns the knight takes a shortest path, so one search from each gives all that
//! matters of the board. The best order is the travelling salesman's problem: what a route still
//! costs depends only on which pawns are taken and where it stands, so 2^k k states replace k!
//! orders.
//!
//! Pitfall: always going for the nearest pawn is not best.
//!
//! Limits: sides up to 5000, 20 pawns. Guide: docs/guide/6-dp.md

use judge_io::{Grid, Output, input, reject, until};
use knights::{Board, Distances, Square, find};

fn main() {
    let mut out = Output::new();
    for _ in until("0 0 0") {
        input! {
            rows: usize in 1..=5000, cols: usize in 1..=5000, _pawn_count: usize,
            grid: with Grid { rows, cols, letters: ".#CP" },
        }
        let (pawns, home, walls) = (find(&grid, b'P'), find(&grid, b'C'), find(&grid, b'#'));
        if home.len() != 1 || pawns.len() > 20 {
            reject("expected one `C` and at most 20 `P` on this board");
        }
        let (board, stops) =
            (Board { rows: rows as i64, cols: cols as i64 }, [pawns, home].concat());
        let legs_from = |&start: &Square| {
            let distances = Distances::new(board, start, &walls);
            stops.iter().map(|&stop| Some(distances.to(stop)? as u32)).collect()
        };
        match stops.iter().map(legs_from).collect::<Option<Vec<_>>>() {
            Some(legs) => writeln!(out, "{}", shortest_round(&legs)),
            None => reject("a pawn is out of reach on this board"),
        }
    }
}

/// `legs[a][b]` is the distance between two stops. The last stop is home.
fn shortest_round(legs: &[Vec<u32>]) -> u32 {
    let (stops, home) = (legs.len(), legs.len() - 1);
    // cost[left * stops + at]: the moves from stop `at` to take the set `left` and go home.
    let mut cost = legs[home].clone();
    for left in 1..1usize << home {
        let mut best = vec![u32::MAX; stops];
        for next in (0..home).filter(|pawn| left & 1 << pawn != 0) {
            let rest = cost[(left ^ 1 << next) * stops + next];
            best.iter_mut()
                .zip(&legs[next])
                .for_each(|(best, leg)| *best = (leg + rest).min(*best));
        }
        cost.extend(best);
    }
    cost[cost.len() - 1]
}
