//! With most squares removed, the knight is often shut in or delayed.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0 1\n1 2\n", "5 0\n"];

pub fn small(random: &mut Random) -> String {
    let (moves, count) = (random.int(0..=25), random.pick(&[5, 200, 350]));
    removed(random, moves, count)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    [0, 200, 330, 440].map(|count| removed(random, 1_000_000_000_000_000_000, count)).into()
}

fn removed(random: &mut Random, moves: i64, count: usize) -> String {
    let cells = random.cells(441, 21, 21).into_iter().filter(|&cell| cell != (10, 10)).take(count);
    let lines: String = cells.map(|(x, y)| format!("{} {}\n", x - 10, y - 10)).collect();
    format!("{moves} {count}\n{lines}")
}
