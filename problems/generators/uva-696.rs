//! One side is often below 3, where the rule changes.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1\n2 2\n2 1\n1 7\n2 5\n7 2\n3 3\n0 0\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.lines(count, |random| random.ints(2, 1..=12)) + "0 0\n"
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![random.lines(10_000, |random| random.ints(2, 1..=500)) + "500 500\n2 500\n0 0\n"]
}
