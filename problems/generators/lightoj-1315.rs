//! Knights near the far edges find a table that is cut off there.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2\n1\n0 0\n2\n4 4\n4 4\n"];

pub fn small(random: &mut Random) -> String {
    random.counted(3, |random| case(random, 3, 6))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        random.counted(200, |random| case(random, 1000, 499)),
        random.counted(200, |random| case(random, 1, 499)),
    ]
}

fn case(random: &mut Random, knights: i64, most: i64) -> String {
    random.counted(knights, |random| random.ints(2, 0..=most)).trim_end().into()
}
