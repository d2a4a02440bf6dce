//! The number of pairs is not stated; a search for each pair is slow on the largest.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["a1 a1\na1 b2\na1 c2\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.lines(count, |random| format!("{} {}", random.chess_square(), random.chess_square()))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        random.lines(100_000, |random| {
            format!("{} {}", random.chess_square(), random.chess_square())
        }),
    ]
}
