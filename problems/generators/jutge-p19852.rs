//! The number of pairs is not stated; the largest has 100, which rewards keeping the powers.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1\n2 2\n3 1\n4 1\n"];
pub const SMALL_CASES: usize = 300;

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.lines(count, |random| {
        let rows = random.int(1..=4);
        format!("{rows} {}", random.int(1..=(8 + 3 * rows) / rows))
    })
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let most = 1_000_000_000_000_000;
    let pairs = random.lines(100, |random| {
        format!("{} {}", random.pick(&[1, 2, 3, 4, 4, 4]), random.int(1..=most))
    });
    vec![pairs, format!("1 {most}\n2 {most}\n3 {most}\n4 {most}\n")]
}
