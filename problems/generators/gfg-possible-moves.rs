//! Small boards put the knight near an edge.

use judge_kit::random::Random;

pub const EDGES: &[&str] =
    &["1 1\n0\n0 0\n", "2 3\n0 0 0\n0 0 0\n0 0\n", "3 3\n0 0 0\n0 0 0\n0 0 0\n1 1\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(1..=7), random.int(1..=7));
    board(random, rows, cols)
        + &format!("{} {}\n", random.int(0..=rows - 1), random.int(0..=cols - 1))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let all_eight_moves = format!("5 5\n{}2 2\n", "0 0 0 0 0\n".repeat(5));
    vec![
        board(random, 1000, 1000) + "500 500\n",
        board(random, 1000, 1000) + "999 999\n",
        all_eight_moves,
    ]
}

fn board(random: &mut Random, rows: i64, cols: i64) -> String {
    let grid = random.lines(rows, |random| random.ints(cols as usize, 0..=1));
    format!("{rows} {cols}\n{grid}")
}
