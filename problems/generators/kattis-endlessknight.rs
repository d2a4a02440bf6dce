//! Squares are sums of moves, or the rocks would seldom matter.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3\n1 1 0\n2 3 0\n2 2 0\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| {
        let most = random.pick(&[3, 12]);
        case(random, most)
    })
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let mut inputs = Vec::new();
    for most in [30_000, 33_000_000] {
        inputs.push(random.counted(100, |random| case(random, most)));
    }
    inputs.push("1\n100000000 100000000 3\n1 100000000\n100000000 1\n99999998 99999999\n".into());
    inputs
}

/// A target that takes up to `most` moves of each kind, and rocks on the way to it.
fn case(random: &mut Random, most: i64) -> String {
    let (a, b) = (random.int(0..=most), random.int(0..=most));
    let (rows, cols) = (1 + 2 * a + b, 1 + a + 2 * b + random.pick(&[0, 0, 0, 0, 1]));
    let mut rocks = Vec::new();
    for _ in 0..random.int(0..=10) {
        let (a, b) = (random.int(0..=a), random.int(0..=b));
        let on_a_path = (1 + 2 * a + b, 1 + a + 2 * b);
        let anywhere = (random.int(1..=rows), random.int(1..=cols));
        let rock = random.pick(&[on_a_path, on_a_path, anywhere]);
        if rock != (1, 1) && rock != (rows, cols) && !rocks.contains(&rock) {
            rocks.push(rock);
        }
    }
    let lines: String = rocks.iter().map(|(row, col)| format!("\n{row} {col}")).collect();
    format!("{rows} {cols} {}{lines}", rocks.len())
}
