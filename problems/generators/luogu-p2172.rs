//! Short leaps give the most edges.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1 1 1\n.\n", "2 2 1 1\n..\n..\n", "2 2 10 10\n..\n..\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(2..=4), random.int(2..=4));
    format!("{rows} {cols} {}\n{}", random.ints(2, 1..=2), random.grid(rows, cols, "...x", ""))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    [".", "....x"].map(|letters| format!("50 50 1 2\n{}", random.grid(50, 50, letters, ""))).into()
}
