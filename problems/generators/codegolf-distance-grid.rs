//! Any square.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0 7\n", "7 0\n"];

pub fn small(random: &mut Random) -> String {
    format!("{}\n", random.ints(2, 0..=7))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["7 7\n".into()]
}
