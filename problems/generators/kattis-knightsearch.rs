//! The word is written along a walk, which may cross itself and so spoil it. The largest boards have
//! only its letters, and with no G no search can stop early.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1\nI\n"];

pub fn small(random: &mut Random) -> String {
    let side = random.int(3..=6);
    let mut letters = random.grid(side, side, "ICPASGXX", "").replace('\n', "").into_bytes();
    let mut at = random.pick(&[0, 1, side, side * side - 1]);
    for letter in *b"ICPCASIASG" {
        letters[at as usize] = letter;
        let attacks = |to: &i64| ((at / side - to / side) * (at % side - to % side)).abs() == 2;
        at = random.pick(&(0..side * side).filter(attacks).collect::<Vec<_>>());
    }
    format!("{side}\n{}\n", String::from_utf8_lossy(&letters))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![board(random, 100, "ICPAS"), board(random, 100, "ICPASG")]
}

fn board(random: &mut Random, side: i64, letters: &str) -> String {
    format!("{side}\n{}\n", random.grid(side, side, letters, "").replace('\n', ""))
}
