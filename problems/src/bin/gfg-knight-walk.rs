//! # Knight Walk
//!
//! - judge: geeksforgeeks
//! - technique: breadth-first search
//! - complexity: O(n^2) per case
//! - time-limit: 1 s
//!
//! Find the fewest moves between two squares of an n x n board, or -1 if there is no way.
//!
//! Search level by level: the squares at distance d + 1 are the unseen neighbours of those at
//! distance d. A square is first seen at its true distance, since all nearer ones came before it.
//!
//! The board is one flat array inside a border two squares wide, which counts as seen. A move is
//! then one addition, and needs no test for the edge.
//!
//! Pitfall: mark a square when it joins a level, not when it is expanded, or it joins many times.
//!
//! Limits: n up to 5000. Guide: docs/guide/3-bfs.md

use judge_io::{Output, cases, input};

fn main() {
    let mut out = Output::new();
    for _ in cases() {
        input! {
            n: usize in 1..=5000,
            kx: usize in 1..=n, ky: usize in 1..=n,
            tx: usize in 1..=n, ty: usize in 1..=n,
        }
        out.line(fewest_moves(n, (kx, ky), (tx, ty)).unwrap_or(-1));
    }
}

fn fewest_moves(side: usize, start: (usize, usize), target: (usize, usize)) -> Option<i32> {
    let width = side + 4;
    let index = |(row, col): (usize, usize)| (row + 1) * width + col + 1;
    let mut seen = vec![true; width * width];
    for row in 1..=side {
        seen[index((row, 1))..][..side].iter_mut().for_each(|square| *square = false);
    }

    seen[index(start)] = true;
    let (mut level, mut next_level, mut moves) = (vec![index(start)], Vec::new(), 0);
    while !seen[index(target)] {
        if level.is_empty() {
            return None;
        }
        for square in level.drain(..) {
            for &jump in &[width - 2, width + 2, 2 * width - 1, 2 * width + 1] {
                for &next in &[square - jump, square + jump] {
                    if !seen[next] {
                        seen[next] = true;
                        next_level.push(next);
                    }
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        moves += 1;
    }
    Some(moves)
}
