//! A goal that is walled in makes the search visit every state.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0\n2 2\n0 1\n1 0\n", "30\n1 1\n0\n"];

pub fn small(random: &mut Random) -> String {
    let (jumps, cols, rows) = (random.int(0..=4), random.int(1..=9), random.int(1..=9));
    let blocked_in_ten = random.pick(&[2, 4, 5]);
    field(jumps, cols, rows, |_, _| random.int(1..=10) <= blocked_in_ten)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![
        field(30, 200, 200, |row, col| row >= 197 && col >= 197),
        field(30, 200, 200, |_, _| random.int(0..=3) == 0),
        field(30, 200, 200, is_wall_of_stairs),
        field(0, 200, 200, is_wall_of_stairs),
    ]
}

/// Every third diagonal of the 200 x 200 grid is a wall, with a gap at its upper and its lower end in
/// turn. The stairs between the walls make one way that takes in nearly two thirds of the squares.
fn is_wall_of_stairs(row: i64, col: i64) -> bool {
    let diagonal = row + col;
    let is_gap =
        if diagonal / 3 % 2 == 0 { row == 0 || col == 199 } else { col == 0 || row == 199 };
    diagonal % 3 == 2 && !is_gap
}

fn field(jumps: i64, cols: i64, rows: i64, mut is_blocked: impl FnMut(i64, i64) -> bool) -> String {
    let mut text = format!("{jumps}\n{cols} {rows}\n");
    for row in 0..rows {
        let is_end = |col| (row, col) == (0, 0) || (row, col) == (rows - 1, cols - 1);
        let digits =
            (0..cols).map(|col| if !is_end(col) && is_blocked(row, col) { "1" } else { "0" });
        text += &(digits.collect::<Vec<_>>().join(" ") + "\n");
    }
    text
}
