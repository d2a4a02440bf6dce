//! Warnsdorff's rule alone tends to get stuck on the largest. The last has 160,000 blocks, which are
//! too many to search one by one.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2\n", "3\n", "4\n", "5\n"];

pub fn small(random: &mut Random) -> String {
    format!("{}\n", random.int(1..=30))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["352\n".into(), "1000\n".into(), "2400\n".into()]
}
