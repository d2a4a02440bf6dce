//! The last is the start from which the reference search steps back most.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1\n", "8 1\n"];

pub fn small(random: &mut Random) -> String {
    format!("{}\n", random.ints(2, 1..=8))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["3 5\n".into()]
}
