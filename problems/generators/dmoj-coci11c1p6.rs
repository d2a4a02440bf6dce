//! The periods 1 to 30 in each row make the sieve work hardest; mostly ones keep the knight alive.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3 1\n2 2\n1 1 1\n1 1 1\n1 1 1\n"];

pub fn small(random: &mut Random) -> String {
    let (side, longest) = (random.int(3..=6), random.pick(&[4, 12, 30]));
    let (seconds, start) = (random.int(1..=longest), random.ints(2, 1..=side));
    board(side, seconds, &start, |_| random.pick(&[1, 1, 1, 1, 1, 2, 2, 3, 4, 5, 999_999_999]))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let mut inputs = vec![board(30, 1_000_000, "2 1", |col| col + 1)];
    // 720,720 is a multiple of every period up to 16, and 999,983 is a prime.
    for seconds in [720_720, 999_983, 1_000_000] {
        inputs.push(board(30, seconds, "30 29", |col| random.pick(&[1, col + 1])));
    }
    inputs.push(board(30, 100, "30 30", |col| random.pick(&[1, col + 1])));
    // With every square open the knight can be on all 450 of one colour, and one period fills a row.
    inputs.push(board(30, 1_000_000, "1 1", |_| 1));
    // Short periods in no order are the slowest to follow square by square, since the processor
    // cannot predict which are open. The first columns keep the knight alive.
    let short = [1, 1, 1, 2, 2, 3, 3, 4, 5, 7, 9, 11, 13, 17];
    inputs.push(board(30, 1_000_000, "1 1", |col| if col < 2 { 1 } else { random.pick(&short) }));
    inputs
}

fn board(side: i64, seconds: i64, start: &str, mut period: impl FnMut(i64) -> i64) -> String {
    let row = |_| (0..side).map(|col| period(col).to_string()).collect::<Vec<_>>().join(" ") + "\n";
    format!("{side} {seconds}\n{start}\n{}", (0..side).map(row).collect::<String>())
}
