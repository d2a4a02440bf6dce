//! # Knights Living Together
//!
//! - judge: luogu
//! - url: <https://www.luogu.com.cn/problem/P3355>
//! - technique: bipartite matching
//! - complexity: O(n^4) at worst, far less in practice
//! - time-limit: 1 s
//! - memory-limit: 125 MB
//! - lesson: 9.1
//!
//! Some squares of an n x n board are removed. Find the most knights that fit on the others with no
//! two attacking.
//!
//! Input: `n m`, then m removed squares `x y`, counted from 1. A square may be listed twice.
//!
//! Output: The most knights.
//!
//! Constraints: n is from 1 to 200, and m is less than n^2.
//!
//! ## Example
//!
//! ```text
//! 3 2
//! 1 1
//! 3 3
//! ```
//!
//! ```text
//! 5
//! ```
//!
//! ## Editorial
//!
//! A knight always moves to the other colour, so the attacks form a bipartite graph. In such a
//! graph the largest independent set is all the vertices less a maximum matching (Koenig's
//! theorem). A matching is a set of attacks that share no square.
//!
//! Kuhn's algorithm grows the matching. A light square takes a dark neighbour that is free, or one
//! whose partner can move on to another. That chain of moves is called an augmenting path, and a
//! matching with none is maximum. The searches of one round share their marks, so that a round
//! takes linear time; the last round finds nothing, and so has missed nothing.
//!
//! Pitfall: a removed square may be listed twice, and must be counted once.
//!
//! Also accepted: n up to 700, which can take 20 s.
//!
//! Guide: docs/guide/9-matching.md

use judge_io::{Output, input};
use knights::{Board, Square};
use std::thread;

fn main() {
    input! { n: i64 in 1..=700, removed: [(i64 in 1..=n, i64 in 1..=n)] }
    // An augmenting path may be as long as the board is large, so the recursion needs room.
    let worker = thread::Builder::new().stack_size(64 << 20);
    let most = worker.spawn(move || most_knights(Board::square(n), &removed));
    Output::new().line(most.expect("a thread starts").join().expect("the search does not panic"));
}

fn most_knights(board: Board, removed: &[(i64, i64)]) -> usize {
    let mut is_free = vec![true; (board.rows * board.cols) as usize];
    for &(x, y) in removed {
        is_free[board.index(Square::at(x - 1, y - 1))] = false;
    }
    let is_light = |square: &Square| (square.row + square.col) % 2 == 0;
    let lights = board.squares().filter(is_light).filter(|&square| is_free[board.index(square)]);
    let attacked = |light| {
        board.moves(light).map(|dark| board.index(dark)).filter(|&dark| is_free[dark]).collect()
    };
    let attacks: Vec<Vec<usize>> = lights.map(attacked).collect();
    is_free.iter().filter(|&&is_free| is_free).count() - maximum_matching(&attacks, is_free.len())
}

/// `attacks[light]` lists dark squares, which are numbered below `squares`.
fn maximum_matching(attacks: &[Vec<usize>], squares: usize) -> usize {
    let mut partner = vec![None; squares];
    let mut unmatched: Vec<usize> = (0..attacks.len()).collect();
    loop {
        let mut seen = vec![false; attacks.len()];
        let before = unmatched.len();
        unmatched.retain(|&light| !augment(light, attacks, &mut partner, &mut seen));
        if unmatched.len() == before {
            return attacks.len() - unmatched.len();
        }
    }
}

/// Tries to give `light` a dark square. `partner[dark]` is the light square that has it now.
fn augment(
    light: usize,
    attacks: &[Vec<usize>],
    partner: &mut [Option<usize>],
    seen: &mut [bool],
) -> bool {
    seen[light] = true;
    // Looking for a free square first keeps the paths short.
    if let Some(&dark) = attacks[light].iter().find(|&&dark| partner[dark].is_none()) {
        partner[dark] = Some(light);
        return true;
    }
    for &dark in &attacks[light] {
        if partner[dark].is_some_and(|other| !seen[other] && augment(other, attacks, partner, seen))
        {
            partner[dark] = Some(light);
            return true;
        }
    }
    false
}
