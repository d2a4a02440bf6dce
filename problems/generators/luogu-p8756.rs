//! The largest counts are far past the modulus.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1 1\n", "1 1 2\n", "6 1 6\n"];

pub fn small(random: &mut Random) -> String {
    format!("{} {}\n", random.ints(2, 1..=4), random.int(1..=5))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["6 100 20\n".into(), "5 100 20\n".into()]
}
