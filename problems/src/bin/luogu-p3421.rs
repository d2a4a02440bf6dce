//! # SKO-Knights
//!
//! - judge: luogu
//! - url: <https://www.luogu.com.cn/problem/P3421>
//! - technique: lattice basis, Euclid's algorithm
//! - complexity: O(n log c) for coordinates up to c
//! - time-limit: 1 s
//! - memory-limit: 125 MB
//! - compare: checker
//! - lesson: 11.1
//!
//! A piece on an endless board has n moves, each of which it may make forwards or backwards. Find
//! two moves with which it reaches exactly the same squares from (0, 0).
//!
//! Input: n, then n lines with a move `a b`.
//!
//! Output: Two moves, one on each line, with all four numbers within +-10000. Any right pair will
//! do.
//!
//! Constraints: n is from 3 to 100, and a and b are within +-100. No move is `0 0`, and the moves
//! are not all on one line.
//!
//! ## Example
//!
//! ```text
//! 3
//! 24 28
//! 15 50
//! 12 21
//! ```
//!
//! ```text
//! 3 0
//! 0 1
//! ```
//!
//! ## Editorial
//!
//! The squares that can be reached form a lattice, and subtracting one move from another does not
//! change it. So Euclid's algorithm works on moves: run it on the first coordinates of two moves,
//! and one of them ends up as (0, d). Moves of that form merge by the greatest common divisor of
//! their d. Two moves remain, and they are a basis of the lattice.
//!
//! Pitfall: that basis can break the bound: (100, 99) and (-99, 100) give d = 19801. So finish with
//! Lagrange's reduction, which subtracts from the longer move the nearest multiple of the shorter
//! until it cannot get shorter.
//!
//! To find that multiple, write u . v for u.x v.x + u.y v.y, and let p = long . short and q = short
//! . short. The squared length of long - t short is long . long - 2 p t + q t^2, a parabola whose
//! lowest point is at t = p / q. The best whole t is the nearest, which is p / q + 1/2 rounded
//! down, or (2p + q) / (2q) in whole numbers. Rust's `/` rounds towards zero, so use `div_euclid`.
//!
//! Guide: docs/guide/11-endless.md

use judge_io::{input, reject};
use std::mem::swap;

/// The upright move can be 2 FAR^2 long, and the square of that has to fit in 64 bits.
const FAR: i64 = 10_000;

type Move = (i64, i64);

fn main() {
    input! { n: usize, moves: [(i64 in -FAR..=FAR, i64 in -FAR..=FAR); n] }
    let (slanted, upright) = basis(&moves);
    if slanted.0 == 0 || upright.1 == 0 {
        reject("expected moves that are not all on one line");
    }
    let (one, other) = reduced(slanted, upright);
    println!("{} {}\n{} {}", one.0, one.1, other.0, other.1);
}

/// `from` less `times` times `step`.
fn subtract(from: Move, times: i64, step: Move) -> Move {
    (from.0 - times * step.0, from.1 - times * step.1)
}

/// Two moves (a, b) and (0, d) that reach the same squares as all of `moves`.
fn basis(moves: &[Move]) -> (Move, Move) {
    let (mut slanted, mut height): (Move, i64) = ((0, 0), 0);
    for mut other in moves.iter().copied() {
        while other.0 != 0 {
            slanted = subtract(slanted, slanted.0 / other.0, other);
            swap(&mut slanted, &mut other);
        }
        height = gcd(height, other.1.abs());
        // Subtracting (0, d) keeps b from growing.
        if height > 0 {
            slanted.1 %= height;
        }
    }
    (slanted, (0, height))
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The shortest basis of the same lattice, by Lagrange's reduction.
fn reduced(mut short: Move, mut long: Move) -> (Move, Move) {
    let dot = |a: Move, b: Move| a.0 * b.0 + a.1 * b.1;
    loop {
        let (p, q) = (dot(long, short), dot(short, short));
        let times = (2 * p + q).div_euclid(2 * q);
        long = subtract(long, times, short);
        if dot(long, long) >= dot(short, short) {
            return (short, long);
        }
        swap(&mut short, &mut long);
    }
}
