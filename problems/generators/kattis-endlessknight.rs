//! Squares are sums of moves, or the rocks would seldom matter.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3\n1 1 0\n2 3 0\n2 2 0\n"];

pub fn small(random: &mut Random) -> String {
    random.counted(3, |random| case(random, 12))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![random.counted(100, |random| case(random, 33_000_000))]
}

/// A target that takes up to `most` moves of each kind, and rocks on the way to it.
fn case(random: &mut Random, most: i64) -> String {
    let after = |(a, b): (i64, i64)| format!("{} {}", 1 + 2 * a + b, 1 + a + 2 * b);
    let (a, b) = (random.int(most / 2..=most), random.int(most / 2..=most));
    let rocks = random.cells(10, a - 1, b).into_iter().map(|(a, b)| after((a + 1, b)));
    format!("{} 10\n{}", after((a, b)), rocks.collect::<Vec<_>>().join("\n"))
}
