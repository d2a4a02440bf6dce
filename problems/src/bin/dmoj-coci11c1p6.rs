//! # Skakac
//!
//! - judge: dmoj
//! - url: <https://dmoj.ca/problem/coci11c1p6>
//! - technique: bitboards, a sieve in blocks
//! - complexity: O(n t log n)
//! - time-limit: 1.5 s
//! - memory-limit: 64 MB
//! - lesson: 10.4
//!
//! Each square of an n x n board has a period k, and is open only at the seconds 0, k, 2k and so
//! on. At each second from 1 to t, a knight must jump to a square that is open then. On which
//! squares can it stand after t jumps?
//!
//! Input: `n t`; then the start's row and column, counted from 1; then n rows of n periods.
//!
//! Output: The number of squares, then each one's row and column on a line, by row and then by
//! column.
//!
//! Constraints: n is from 3 to 30, t from 1 to 10^6, and a period from 1 to 10^9 - 1.
//!
//! ## Example
//!
//! ```text
//! 3 2
//! 1 1
//! 1 3 2
//! 2 3 2
//! 3 1 1
//! ```
//!
//! ```text
//! 2
//! 1 1
//! 1 3
//! ```
//!
//! ## Editorial
//!
//! Keep the set of possible squares as one bit mask for each row, as in dmoj-ccc10j5. A jump is
//! then a few shifts for each row, and an `&` with the squares that are open at that second.
//!
//! Testing every period at every second takes 9 x 10^8 divisions, which is about all the time that
//! there is. Use a sieve instead: each period marks its own multiples. Squares of one row with equal
//! periods are marked together, so a row costs at most t (1 + 1/2 + ... + 1/30) marks, which is
//! about 4t.
//!
//! Pitfall: the masks for all t seconds would take 120 MB, so sieve a block of seconds at a time. A
//! block does not start at a multiple of every period.
//!
//! Guide: docs/guide/10-profiles.md

use judge_io::{input, marker::Usize1};
use std::collections::BTreeMap;
use std::ops::Range;

const BLOCK: usize = 4000;
/// The empty rows above and below the board, which save a test for the edge.
const BORDER: usize = 2;

fn main() {
    // A row has to fit in the 32 bits of a mask.
    input! {
        n: usize in 1..=32, t: usize in 0..=10_000_000,
        start: (Usize1 in 1..=n, Usize1 in 1..=n),
        periods: [[usize in 1..=1_000_000_000_000; n]; n],
    }
    let rows = after_jumps(&periods, start, t);
    println!("{}", rows.iter().map(|row| row.count_ones()).sum::<u32>());
    for (row, mask) in rows.iter().enumerate() {
        for col in (0..n).filter(|col| mask & (1 << col) != 0) {
            println!("{} {}", row + 1, col + 1);
        }
    }
}

/// For each row, the mask of the squares on which the knight can stand at the end.
fn after_jumps(periods: &[Vec<usize>], start: (usize, usize), jumps: usize) -> Vec<u32> {
    let side = periods.len();
    let mut now = vec![0u32; side + 2 * BORDER];
    let mut next = now.clone();
    now[BORDER + start.0] = 1 << start.1;
    for first in (1..=jumps).step_by(BLOCK) {
        let seconds = first..(first + BLOCK).min(jumps + 1);
        let open: Vec<Vec<u32>> = periods.iter().map(|row| sieve(row, seconds.clone())).collect();
        for second in seconds {
            for (row, around) in now.windows(5).enumerate() {
                let (one_away, two_away) = (around[1] | around[3], around[0] | around[4]);
                let reached = (one_away << 2) | (one_away >> 2) | (two_away << 1) | (two_away >> 1);
                next[BORDER + row] = reached & open[row][second - first];
            }
            std::mem::swap(&mut now, &mut next);
        }
    }
    now[BORDER..BORDER + side].to_vec()
}

/// For each of some seconds, the mask of the squares of one row that are open.
fn sieve(periods: &[usize], seconds: Range<usize>) -> Vec<u32> {
    let mut squares_with = BTreeMap::new();
    for (col, &period) in periods.iter().enumerate() {
        *squares_with.entry(period).or_insert(0) |= 1 << col;
    }
    let mut open = vec![0; seconds.len()];
    for (period, squares) in squares_with {
        let first_multiple = seconds.start.next_multiple_of(period);
        for second in (first_multiple..seconds.end).step_by(period) {
            open[second - seconds.start] |= squares;
        }
    }
    open
}
