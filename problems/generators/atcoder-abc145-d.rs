//! Targets are sums of moves, give or take, since most squares cannot be reached.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1\n", "1 2\n", "1 5\n"];

pub fn small(random: &mut Random) -> String {
    let most = random.pick(&[5, 40]);
    let (a, b) = (random.int(-1..=most), random.int(-1..=most));
    let (x, y) = (2 * a + b, a + 2 * b + random.pick(&[0, 0, 0, 1, 2]));
    format!("{} {}\n", x.max(1), y.max(1))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec![
        "999999 999999\n".into(),
        "500000 1000000\n".into(),
        "1000000 500000\n".into(),
        "1000000 1000000\n".into(),
    ]
}
