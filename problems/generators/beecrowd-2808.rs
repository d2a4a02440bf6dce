//! The squares are close, perhaps across an edge, or few pairs would be a move.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["a1 a1\n", "a1 b3\n", "a1 a4\n", "h1 a3\n"];

pub fn small(random: &mut Random) -> String {
    let (file, rank) = (random.int(0..=7), random.int(0..=7));
    let mut near = |line: i64| (line + random.int(-3..=3)).rem_euclid(8);
    let name = |file: i64, rank: i64| format!("{}{}", char::from(b'a' + file as u8), rank + 1);
    format!("{} {}\n", name(file, rank), name(near(file), near(rank)))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["a1 h8\n".into()]
}
