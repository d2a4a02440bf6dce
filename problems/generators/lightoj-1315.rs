//! Knights near the far edges find a table that is cut off there.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2\n1\n0 0\n2\n4 4\n4 4\n"];
/// Most solutions fill in their whole table first.
pub const SMALL_CASES: usize = 200;

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| {
        let (knights, most) = random.pick(&[(1, 20), (2, 9), (2, 9), (3, 6)]);
        case(random, knights, most)
    })
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        random.counted(200, |random| case(random, 1000, 499)),
        random.counted(200, |random| case(random, 1, 499)),
        // Only from the far corner does a coordinate grow to 748.
        "3\n1\n499 499\n1\n499 0\n1\n0 499\n".into(),
    ]
}

fn case(random: &mut Random, knights: i64, most: i64) -> String {
    random.counted(knights, |random| random.ints(2, 0..=most)).trim_end().into()
}
