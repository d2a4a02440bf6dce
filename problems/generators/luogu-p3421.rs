//! Moves come from one lattice, or they would nearly always reach every square.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3\n1 0\n0 1\n1 1\n", "3\n0 100\n100 0\n-100 0\n"];

pub fn small(random: &mut Random) -> String {
    let (count, most) = (random.int(3..=5), random.pick(&[2, 4, 25]));
    moves(random, count, most)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![moves(random, 100, 5), moves(random, 100, 25), "3\n100 99\n-99 100\n99 -100\n".into()]
}

/// Each move is made of two hidden ones, taken up to twice, whose coordinates are within `most`.
fn moves(random: &mut Random, count: i64, most: i64) -> String {
    loop {
        let [a, b, c, d] = [(); 4].map(|()| random.int(-most..=most));
        let mut moves = Vec::new();
        for _ in 0..count {
            let (i, j) = (random.pick(&[-2, -1, 1, 2]), random.int(-2..=2));
            let (i, j) = random.pick(&[(i, j), (j, i)]);
            moves.push((i * a + j * c, i * b + j * d));
        }
        let first = moves[0];
        let has_two_directions = moves.iter().any(|other| first.0 * other.1 != first.1 * other.0);
        if has_two_directions && !moves.contains(&(0, 0)) {
            let lines: String = moves.iter().map(|(a, b)| format!("{a} {b}\n")).collect();
            return format!("{count}\n{lines}");
        }
    }
}
