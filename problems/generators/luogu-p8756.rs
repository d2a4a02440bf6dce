//! The largest counts are far past the modulus.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1 1\n", "1 1 2\n", "6 1 6\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(1..=6), random.int(1..=8));
    // A brute force can try every set of so many squares.
    let most = match rows * cols {
        0..=12 => 13,
        13..=20 => 5,
        _ => 3,
    };
    format!("{rows} {cols} {}\n", random.int(1..=most))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    ["6 6 18\n", "6 7 20\n", "1 100 20\n", "5 100 20\n", "6 100 20\n"].map(String::from).into()
}
