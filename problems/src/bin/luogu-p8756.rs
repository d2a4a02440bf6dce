//! # Chess
//!
//! - judge: luogu
//! - url: <https://www.luogu.com.cn/problem/P8756>
//! - technique: profile dynamic programming
//! - complexity: O(8^n m k)
//! - time-limit: 1 s
//! - memory-limit: 125 MB
//! - lesson: 10.1
//!
//! Count the ways to put exactly k identical knights on a board of n rows and m columns with no two
//! attacking, modulo 10^9 + 7.
//!
//! Input: `n m k`.
//!
//! Output: The number of ways, which is 0 if the knights do not fit.
//!
//! Constraints: n is from 1 to 6, m from 1 to 100, and k from 1 to 20.
//!
//! ## Example
//!
//! ```text
//! 1 2 1
//! ```
//!
//! ```text
//! 2
//! ```
//!
//! ## Editorial
//!
//! Fill the board one column at a time. A knight attacks at most two columns back, so all that
//! matters of the past is the last two columns and the number of knights so far. A column is a bit
//! mask of at most six rows. This is dynamic programming over a profile.
//!
//! Two columns side by side clash if they have knights two rows apart. Two columns with one between
//! them clash if they have knights one row apart. A shift and an `&` test a whole column at once.
//!
//! Pitfall: remembering only the last column misses the attacks that reach two columns.
//!
//! Guide: docs/guide/10-profiles.md

use itertools::iproduct;
use judge_io::input;

const MODULUS: u64 = 1_000_000_007;

fn main() {
    input! { n: u32 in 1..=6, m: usize in 1..=1000, k: usize in 0..=100 }
    println!("{}", placements(n, m, k));
}

/// Tells whether two columns have knights that are `gap` rows apart.
fn clash(one: usize, other: usize, gap: u32) -> bool {
    (one << gap) & other != 0 || (other << gap) & one != 0
}

fn placements(rows: u32, cols: usize, knights: usize) -> u64 {
    let masks = 1 << rows;
    let fits =
        |&(a, b, c): &(usize, usize, usize)| !clash(a, b, 2) && !clash(b, c, 2) && !clash(a, c, 1);
    let triples: Vec<_> = iproduct!(0..masks, 0..masks, 0..masks).filter(fits).collect();

    // ways[second to last column][last column][knights so far]. Two empty columns come first.
    let none = vec![vec![vec![0; knights + 1]; masks]; masks];
    let mut ways = none.clone();
    ways[0][0][0] = 1;
    for _ in 0..cols {
        let mut longer = none.clone();
        for &(a, b, c) in &triples {
            let added = c.count_ones() as usize;
            for count in added..=knights {
                longer[b][c][count] = (longer[b][c][count] + ways[a][b][count - added]) % MODULUS;
            }
        }
        ways = longer;
    }
    ways.iter().flatten().map(|by_count| by_count[knights]).sum::<u64>() % MODULUS
}
