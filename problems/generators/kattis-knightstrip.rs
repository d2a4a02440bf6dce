//! The exceptions lie close to the origin.

use judge_kit::random::Random;

pub const EDGES: &[&str] =
    &["0 0\nEND\n", "0 -1\nEND\n", "1 0\nEND\n", "-2 2\nEND\n", "1 1\nEND\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.lines(count, |random| random.ints(2, -12..=12)) + "END\n"
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let far = 1_000_000_000;
    let anywhere = random.lines(100_000, |random| random.ints(2, -far..=far));
    let farthest = format!("{far} {far}\n-{far} -{far}\n{far} -{far}\n0 {far}\n-{far} 0\n");
    vec![anywhere + "END\n", farthest + "END\n"]
}
