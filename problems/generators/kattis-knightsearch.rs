//! Boards of the word's own letters. With no G, no search can stop early.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1\nI\n"];

pub fn small(random: &mut Random) -> String {
    let side = random.int(4..=9);
    board(random, side, "ICPASG")
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![board(random, 100, "ICPAS"), board(random, 100, "ICPASG")]
}

fn board(random: &mut Random, side: i64, letters: &str) -> String {
    format!("{side}\n{}\n", random.grid(side, side, letters, "").replace('\n', ""))
}
