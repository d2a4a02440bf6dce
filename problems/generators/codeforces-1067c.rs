//! Up to n = 10 any placement will do, so the sizes just above matter.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1\n", "10\n", "11\n", "12\n", "13\n"];

pub fn small(random: &mut Random) -> String {
    format!("{}\n", random.int(1..=200))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["999\n".into(), "1000\n".into()]
}
