//! The rows mostly differ by an even number, or there would be no path.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["5\n0 0 0 1\n", "5\n0 0 1 0\n", "5\n4 4 0 0\n"];

pub fn small(random: &mut Random) -> String {
    let side = random.int(5..=12);
    let ends = random.cells(2, side, side);
    let ((row, col), (mut goal_row, goal_col)) = (ends[0], ends[1]);
    if (row + goal_row) % 2 == 1 && col != goal_col && random.int(0..=5) > 0 {
        goal_row = (goal_row - 1).abs();
    }
    format!("{side}\n{row} {col} {goal_row} {goal_col}\n")
}

pub fn largest(_: &mut Random) -> Vec<String> {
    // A search from the centre has the longest queue.
    let from_the_centre = "200\n100 100 0 0\n".into();
    vec!["200\n0 0 198 199\n".into(), "200\n199 199 0 0\n".into(), from_the_centre]
}
