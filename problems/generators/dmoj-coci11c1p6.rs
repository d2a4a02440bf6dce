//! The periods 1 to 30 in each row make the sieve work hardest; mostly ones keep the knight alive.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3 1\n2 2\n1 1 1\n1 1 1\n1 1 1\n"];

pub fn small(random: &mut Random) -> String {
    let (side, seconds) = (random.int(3..=6), random.int(1..=30));
    board(side, seconds, |_| random.pick(&[1, 1, 1, 2, 3, 5]))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        board(30, 1_000_000, |col| col + 1),
        board(30, 1_000_000, |col| if random.int(0..=1) == 0 { 1 } else { col + 1 }),
    ]
}

fn board(side: i64, seconds: i64, mut period: impl FnMut(i64) -> i64) -> String {
    let row = |_| (0..side).map(|col| period(col).to_string()).collect::<Vec<_>>().join(" ") + "\n";
    format!("{side} {seconds}\n2 1\n{}", (0..side).map(row).collect::<String>())
}
