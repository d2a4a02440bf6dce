//! The largest asks about every n, so that no matrix can be reused much.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2\n2 1\n12 1\n"];
pub const SMALL_CASES: usize = 300;

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| format!("{} {}", random.int(2..=6), random.int(1..=40)))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let mut sizes = (2..=12).rev().cycle();
    let every_size = random.counted(20, |random| {
        format!("{} {}", sizes.next().unwrap(), random.int(900_000_000..=1_000_000_000))
    });
    vec![every_size, "2\n2 1000000000\n12 1000000000\n".into()]
}
