//! The knights are close together, so that their attacks overlap.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1\n1 1\n", "3 1\n2 2\n"];

pub fn small(random: &mut Random) -> String {
    let side = random.int(2..=9);
    let count = random.int(1..=side);
    knights(random, side, side, count)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        knights(random, 1_000_000_000, 2000, 200_000),
        knights(random, 1_000_000_000, 1_000_000_000, 200_000),
    ]
}

/// `count` knights in the far corner of the board, within `spread` squares of it.
fn knights(random: &mut Random, side: i64, spread: i64, count: i64) -> String {
    let cells = random.cells(count, spread, spread).into_iter();
    let lines: String =
        cells.map(|(row, col)| format!("{} {}\n", side - row, side - col)).collect();
    format!("{side} {count}\n{lines}")
}
