//! # Tribal War
//!
//! - judge: luogu
//! - url: <https://www.luogu.com.cn/problem/P2172>
//! - technique: minimum path cover of a DAG
//! - complexity: O((m n)^2) at worst
//! - time-limit: 1 s
//! - memory-limit: 125 MB
//! - lesson: 9.2
//!
//! A map has towns and impassable squares. An army starts on any town, leaps from town to town, and
//! stops where it likes. It only leaps downwards: r rows and c columns to either side, or c rows
//! and r columns to either side. No town may be visited twice. Find the fewest armies that visit
//! every town.
//!
//! Input: `m n r c`, then m rows of n letters: `.` is a town and `x` is impassable.
//!
//! Output: The fewest armies.
//!
//! Constraints: m and n are from 1 to 50, and r and c from 1 to 10. r may equal c.
//!
//! ## Example
//!
//! ```text
//! 3 3 1 2
//! ...
//! .x.
//! ...
//! ```
//!
//! ```text
//! 4
//! ```
//!
//! ## Editorial
//!
//! Start with one army in each town. Every leap that is used joins two routes into one and saves an
//! army. A town can be left once and entered once, so the leaps used are a matching between "towns
//! to leave" and "towns to enter". The answer is the number of towns less a maximum matching.
//!
//! Leaps only go down, so no route can close into a loop: the graph is a directed acyclic graph
//! (DAG), and this is its minimum path cover. luogu-p3355 shows how a matching is found.
//!
//! Pitfall: sending each army greedily to the first free town can take the only town that another
//! could reach.
//!
//! Guide: docs/guide/9-matching.md

use judge_io::{Grid, input};
use knights::{Board, Square, find, maximum_matching};

fn main() {
    input! {
        m: usize in 1..=500, n: usize in 1..=500, r: i64 in 1..=500, c: i64 in 1..=500,
        map: with Grid { rows: m, cols: n, letters: ".x" },
    }
    println!("{}", fewest_armies(&map, r, c));
}

fn fewest_armies(map: &[Vec<u8>], r: i64, c: i64) -> usize {
    let board = Board { rows: map.len() as i64, cols: map[0].len() as i64 };
    let is_town =
        |to: &Square| board.contains(*to) && map[to.row as usize][to.col as usize] == b'.';
    let leaps_from = |from: &Square| {
        let landings = [(r, c), (r, -c), (c, r), (c, -r)]
            .map(|(down, right)| Square::at(from.row + down, from.col + right));
        landings.into_iter().filter(is_town).map(|to| board.index(to)).collect()
    };
    let towns = find(map, b'.');
    let leaps: Vec<Vec<usize>> = towns.iter().map(leaps_from).collect();
    towns.len() - maximum_matching(&leaps).len()
}
