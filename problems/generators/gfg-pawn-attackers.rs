//! Knights crowd round the pawn, or few would attack it.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0\n0 0\n", "1\n0 0\n0 0\n", "1\n-1 -2\n0 0\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.int(1..=20);
    random.counted(count, |random| random.ints(2, -3..=3)) + "0 0\n"
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![random.counted(100_000, |random| random.ints(2, -1_000_000_000..=1_000_000_000)) + "5 5\n"]
}
