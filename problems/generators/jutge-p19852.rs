//! The number of pairs is not stated; the largest has 100, which rewards keeping the squares.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1\n2 2\n3 1\n4 1\n"];

pub fn small(random: &mut Random) -> String {
    random.lines(3, |random| random.ints(2, 1..=4))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![random.lines(100, |random| {
        format!("{} {}", random.pick(&[1, 2, 3, 4, 4, 4]), random.int(1..=1_000_000_000_000_000))
    })]
}
