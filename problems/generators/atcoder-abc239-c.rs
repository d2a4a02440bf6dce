//! The two points are close, or the answer would always be No.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0 0 4 0\n", "0 0 1 1\n", "0 0 2 2\n"];

pub fn small(random: &mut Random) -> String {
    let far = random.pick(&[0, 9, 999_999_995]);
    let (x, y) = (random.int(-far..=far), random.int(-far..=far));
    format!("{x} {y} {} {}\n", x + random.int(-5..=5), y + random.int(-5..=5))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec![
        "-1000000000 -1000000000 1000000000 1000000000\n".into(),
        // After the move (1, 2), the gaps are 715,827,883 and 6, which multiply to 2 in 32 bits.
        "0 0 715827884 8\n".into(),
        // Here they are 2^30 + 2 and 1, whose squares add up to 5 in 32 bits.
        "-1000000000 0 73741827 3\n".into(),
    ]
}
