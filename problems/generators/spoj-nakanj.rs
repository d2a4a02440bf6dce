//! Any pairs.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["4\na1 b2\ng7 h8\nb7 a8\nc3 c3\n"];

pub fn small(random: &mut Random) -> String {
    random.counted(4, |random| format!("{} {}", random.chess_square(), random.chess_square()))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        random
            .counted(4096, |random| format!("{} {}", random.chess_square(), random.chess_square())),
    ]
}
