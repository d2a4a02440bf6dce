//! One pair an input, as the statement has it.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["a1 a1\n", "a1 b3\n", "a1 a4\n", "h1 a3\n"];

pub fn small(random: &mut Random) -> String {
    format!("{}\n", [random.chess_square(), random.chess_square()].join(" "))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["a1 h8\n".into()]
}
