//! The 4 x 4 board differs from all larger ones.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["4\n", "5\n"];

pub fn small(random: &mut Random) -> String {
    format!("{}\n", random.int(4..=40))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["1000\n".into()]
}
