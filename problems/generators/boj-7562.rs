//! Opposite corners make the search cover the whole board.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2\n4\n0 0\n0 0\n4\n0 0\n0 3\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| {
        let most = random.pick(&[5, 20]);
        let side = random.int(4..=most);
        format!("{side}\n{}\n{}", random.ints(2, 0..=side - 1), random.ints(2, 0..=side - 1))
    })
}

pub fn largest(_: &mut Random) -> Vec<String> {
    // A search from the centre has the longest queue.
    let from_the_centre = "1\n300\n150 150\n0 0\n".into();
    vec![format!("20\n{}", "300\n0 0\n299 299\n".repeat(20)), from_the_centre]
}
