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
//! Input: `n m`, then m lines with a removed square `x y`, counted from 1. A square may be listed
//! twice.
//!
//! Output: The most knights.
//!
//! Constraints: n is from 1 to 200, and m from 0 to n^2 - 1.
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
//! Kuhn's algorithm grows the matching. Call a square dark when row + column is even. A dark square
//! takes a light neighbour that is free, or one whose partner can move on to another. That chain of
//! moves is called an augmenting path, and a matching with none is maximum.
//!
//! The searches run in rounds, one from each dark square that has no partner yet. Each looks for a
//! free neighbour before it goes deeper, which keeps the paths short. All the searches of a round
//! share their marks, so a round takes linear time. A round may then miss a path, but only after it
//! has changed the matching. The last round changes nothing, and so has missed nothing.
//!
//! Every other round tries the neighbours in reverse order. Otherwise the searches keep setting off
//! the same way and block each other, and far more rounds are needed.
//!
//! Pitfall: clearing the marks before each search, as textbooks do, is too slow here. There are
//! 20,000 searches, and each may go over the whole board.
//!
//! Guide: docs/guide/9-matching.md

use judge_io::input;
use knights::{Board, Square};
use std::thread;

fn main() {
    input! { n: i64 in 1..=300, m: usize, removed: [(i64 in 1..=n, i64 in 1..=n); m] }
    // An augmenting path may be as long as the board is large, so the recursion needs room.
    let worker = thread::Builder::new().stack_size(16 << 20);
    let most = worker.spawn(move || most_knights(Board::square(n), &removed));
    println!("{}", most.expect("a thread starts").join().expect("the search does not panic"));
}

fn most_knights(board: Board, removed: &[(i64, i64)]) -> usize {
    let mut exists = vec![true; (board.rows * board.cols) as usize];
    for &(x, y) in removed {
        exists[board.index(Square::at(x - 1, y - 1))] = false;
    }
    // For each dark square, the light squares that it attacks.
    let mut attacks: Vec<Vec<usize>> = Vec::new();
    for square in board.squares() {
        if (square.row + square.col) % 2 == 0 && exists[board.index(square)] {
            let lights = board.moves(square).map(|light| board.index(light));
            attacks.push(lights.filter(|&light| exists[light]).collect());
        }
    }
    // Counting what is left is right even if a square was removed twice.
    let squares_left = exists.iter().filter(|&&exists| exists).count();
    squares_left - maximum_matching(attacks, exists.len())
}

/// `attacks[dark]` lists light squares, which are numbered below `squares`.
fn maximum_matching(mut attacks: Vec<Vec<usize>>, squares: usize) -> usize {
    let mut partner = vec![None; squares];
    let mut is_matched = vec![false; attacks.len()];
    let mut pairs = 0;
    loop {
        let mut seen = vec![false; attacks.len()];
        let pairs_before = pairs;
        for (dark, is_matched) in is_matched.iter_mut().enumerate() {
            if !*is_matched && augment(dark, &attacks, &mut partner, &mut seen) {
                *is_matched = true;
                pairs += 1;
            }
        }
        if pairs == pairs_before {
            return pairs;
        }
        for lights in &mut attacks {
            lights.reverse();
        }
    }
}

/// Tries to give `dark` a light square. `partner[light]` is the dark square that has it now.
fn augment(
    dark: usize,
    attacks: &[Vec<usize>],
    partner: &mut [Option<usize>],
    seen: &mut [bool],
) -> bool {
    seen[dark] = true;
    for &light in &attacks[dark] {
        if partner[light].is_none() {
            partner[light] = Some(dark);
            return true;
        }
    }
    for &light in &attacks[dark] {
        let rival = partner[light].expect("no neighbour is free");
        if !seen[rival] && augment(rival, attacks, partner, seen) {
            partner[light] = Some(dark);
            return true;
        }
    }
    false
}
