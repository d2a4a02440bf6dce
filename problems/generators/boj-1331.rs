//! A closed tour from a random square, often with one square changed.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &[];

pub fn small(random: &mut Random) -> String {
    let mut walk: Vec<&str> = TOUR.split(' ').collect();
    walk.rotate_left(random.int(0..=35) as usize);
    if random.pick(&[false, true]) {
        walk[random.int(0..=35) as usize] = random.pick(&walk);
    }
    walk.join("\n") + "\n"
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["A1\nB3\n".repeat(18)]
}

const TOUR: &str = "A1 B3 A5 C6 E5 F3 D2 F1 E3 F5 D4 B5 A3 B1 C3 A2 C1 E2 F4 E6 C5 A6 B4 D5 F6 E4 \
    D6 C4 B6 A4 B2 D1 F2 D3 E1 C2";
