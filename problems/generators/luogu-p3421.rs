//! Moves share a factor, or they would nearly always reach every square.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3\n1 0\n0 1\n1 1\n", "3\n0 100\n100 0\n-100 0\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.int(3..=5);
    moves(random, count, 6)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![moves(random, 100, 100), "3\n100 99\n-99 100\n99 -100\n".into()]
}

fn moves(random: &mut Random, count: i64, most: i64) -> String {
    let scale = random.int(1..=3);
    let mut positive = || scale * random.int(1..=most / scale);
    // The first rises and all the others fall.
    let lines: String = (0..count)
        .map(|at| format!("{} {}\n", positive(), if at == 0 { positive() } else { -positive() }))
        .collect();
    format!("{count}\n{lines}")
}
