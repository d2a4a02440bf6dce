//! The largest boards need more than 64 bits.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1\n1 1\n", "1\n1 5\n", "1\n5 1\n", "1\n2 3\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| random.ints(2, 1..=12))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let corners = "3\n1 1000000000\n1000000000 1\n1000000000 1000000000\n";
    vec![random.counted(100_000, |random| random.ints(2, 1..=1_000_000_000)), corners.into()]
}
