//! Any two squares.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1\n1 1\n", "8 1\n1 3\n", "8 8\n7 7\n"];

pub fn small(random: &mut Random) -> String {
    random.lines(2, |random| random.ints(2, 1..=8))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["1 8\n8 1\n".into()]
}
