//! Any squares.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2\nh8\nd4\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.int(1..=2);
    random.counted(count, Random::chess_square)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![random.counted(64, Random::chess_square)]
}
