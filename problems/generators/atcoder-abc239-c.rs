//! The two points are close, or the answer would always be No.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0 0 4 0\n", "0 0 1 1\n", "0 0 2 2\n"];

pub fn small(random: &mut Random) -> String {
    let far = random.pick(&[0, 9, 999_999_995]);
    let (x, y) = (random.int(-far..=far), random.int(-far..=far));
    format!("{x} {y} {} {}\n", x + random.int(-5..=5), y + random.int(-5..=5))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["-1000000000 -1000000000 1000000000 1000000000\n".into()]
}
