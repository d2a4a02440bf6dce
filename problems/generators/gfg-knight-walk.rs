//! Opposite corners make the search cover the whole board.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3\n1\n1 1\n1 1\n2\n1 1\n2 2\n3\n1 1\n2 2\n", "1\n8\n1 1\n2 2\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| {
        let most = random.pick(&[5, 20]);
        let side = random.int(1..=most);
        format!("{side}\n{}\n{}", random.ints(2, 1..=side), random.ints(2, 1..=side))
    })
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec![
        "1\n1000\n1 1\n1000 1000\n".into(),
        // The square beside the far corner is one move farther than the corner itself.
        "1\n1000\n1 1\n1000 999\n".into(),
        // A search from the centre has the longest queue.
        "1\n1000\n500 500\n1000 1000\n".into(),
    ]
}
