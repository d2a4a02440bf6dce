//! # Game of Hyper Knights
//!
//! - judge: lightoj
//! - url: <http://www.lightoj.com/volume_showproblem.php?problem=1315>
//! - technique: Grundy numbers
//! - complexity: O(c^2) once for coordinates up to c, then O(n) per case
//! - time-limit: 1 s
//! - memory-limit: 32 MB
//! - lesson: 12.1
//!
//! Alice and Bob take turns, Alice first. A turn moves one of n knights by (+1, -2), (-2, +1),
//! (-1, -2), (-2, -1), (-1, -3) or (-3, -1). No coordinate may become negative, but the board has
//! no far edges, and knights may share a square. Whoever cannot move loses. Who wins with best
//! play?
//!
//! Input: The number of cases. For each: n, then n lines with a knight `x y`.
//!
//! Output: For case i, `Case i: Alice` or `Case i: Bob`.
//!
//! Constraints: There are 1 to 200 cases, n is from 1 to 1000, and x and y from 0 to 499.
//!
//! ## Example
//!
//! ```text
//! 2
//! 1
//! 1 0
//! 2
//! 2 5
//! 3 5
//! ```
//!
//! ```text
//! Case 1: Bob
//! Case 2: Alice
//! ```
//!
//! ## Editorial
//!
//! Each knight is a game of its own, and a turn is a move in one of them. By the Sprague-Grundy
//! theorem, the player to move loses exactly when the exclusive or of the knights' Grundy numbers
//! is 0.
//!
//! The Grundy number of a square is the smallest number that no square one move on has (the "mex").
//! Every move lowers x + y, so the recursion ends, and a table remembers each square.
//!
//! Pitfall: one coordinate can grow, so play leaves the 500 x 500 corner. A table that is cut off
//! there gives wrong numbers.
//!
//! Guide: docs/guide/12-games.md

use judge_io::{counted_cases, input};

const HYPER_MOVES: [(i64, i64); 6] = [(1, -2), (-2, 1), (-1, -2), (-2, -1), (-1, -3), (-3, -1)];
/// Every knight starts with both coordinates below this.
const LIMIT: i64 = 500;
/// A coordinate gains 1 only when the other loses 2.
const SIZE: usize = (LIMIT + LIMIT / 2) as usize;
const UNKNOWN: u8 = u8::MAX;

fn main() {
    let mut known = vec![vec![UNKNOWN; SIZE]; SIZE];
    for case in counted_cases() {
        input! { n: usize, knights: [(i64 in 0..LIMIT, i64 in 0..LIMIT); n] }
        let sum = knights.iter().fold(0, |sum, &(x, y)| sum ^ grundy(x, y, &mut known));
        println!("Case {case}: {}", if sum == 0 { "Bob" } else { "Alice" });
    }
}

fn grundy(x: i64, y: i64, known: &mut [Vec<u8>]) -> u8 {
    if known[x as usize][y as usize] == UNKNOWN {
        // Six moves cannot take all of the seven numbers from 0 to 6.
        let mut is_taken = [false; HYPER_MOVES.len() + 1];
        for (dx, dy) in HYPER_MOVES {
            if x + dx >= 0 && y + dy >= 0 {
                is_taken[grundy(x + dx, y + dy, known) as usize] = true;
            }
        }
        known[x as usize][y as usize] = is_taken.iter().take_while(|&&taken| taken).count() as u8;
    }
    known[x as usize][y as usize]
}
