//! Tours that close and tours that do not, some with a square changed.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &[];

pub fn small(random: &mut Random) -> String {
    let mut walk: Vec<&str> = TOUR.split(' ').collect();
    walk.rotate_left(random.int(0..=35) as usize);
    for _ in 0..random.pick(&[0, 1, 5, 20]) {
        // If the last square attacks another, what follows that one can be walked backwards.
        let pivots: Vec<usize> = (0..35).filter(|&at| attacks(walk[at], walk[35])).collect();
        walk[random.pick(&pivots) + 1..].reverse();
    }
    let (one, other) = (random.int(0..=35) as usize, random.int(0..=35) as usize);
    match random.int(0..=5) {
        0 => walk.swap(one, other),
        1 => walk[one] = walk[other],
        // A step back and forth is made of knight moves, and repeats a square.
        2 if attacks(walk[one], walk[(one + 3) % 36]) => walk[(one + 2) % 36] = walk[one],
        _ => {}
    }
    walk.join("\n") + "\n"
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["A1\nB3\n".repeat(18)]
}

const TOUR: &str = "A1 B3 A5 C6 E5 F3 D2 F1 E3 F5 D4 B5 A3 B1 C3 A2 C1 E2 F4 E6 C5 A6 B4 D5 F6 E4 \
    D6 C4 B6 A4 B2 D1 F2 D3 E1 C2";

fn attacks(one: &str, other: &str) -> bool {
    let gap = |at: usize| one.as_bytes()[at].abs_diff(other.as_bytes()[at]);
    gap(0) * gap(1) == 2
}
