//! The largest has far too many walks to follow one by one.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3\n1 0 0 0\n1 0 0 1\n3 1 1 1\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| {
        let side = random.int(1..=8);
        format!("{side} {} {}", random.ints(2, 0..=side - 1), random.int(0..=5))
    })
}

pub fn largest(_: &mut Random) -> Vec<String> {
    let mut inputs = vec!["1\n100 50 50 100\n".into(), "1\n100 99 99 100\n".into()];
    // Thousands of tiny chances add up to about 1 here, which is where an `f32` loses most.
    inputs.extend(["1\n100 50 50 20\n".into(), "1\n100 25 25 20\n".into()]);
    inputs
}
