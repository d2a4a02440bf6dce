//! Boards are made by moving knights from the goal, since a random one is never solvable.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1\n11111\n01111\n00 11\n00001\n00000\n"];
/// Each run searches from the goal afresh.
pub const SMALL_CASES: usize = 200;

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, scrambled)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        random.counted(14, scrambled),
        format!("14\n{}", "00000\n00001\n00 11\n01111\n11111\n".repeat(14)),
    ]
}

fn scrambled(random: &mut Random) -> String {
    let (mut letters, mut gap) = (*b"111110111100 110000100000", 12usize);
    for _ in 0..random.int(0..=30) {
        let attacks =
            |other: &usize| (gap / 5).abs_diff(other / 5) * (gap % 5).abs_diff(other % 5) == 2;
        let knight = random.pick(&(0..25).filter(attacks).collect::<Vec<_>>());
        letters.swap(gap, knight);
        gap = knight;
    }
    letters.chunks(5).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n")
}
