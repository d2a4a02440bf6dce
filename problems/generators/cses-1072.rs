//! The largest n needs 64 bits.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1\n", "2\n", "3\n"];

pub fn small(random: &mut Random) -> String {
    format!("{}\n", random.int(1..=20))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["10000\n".into()]
}
