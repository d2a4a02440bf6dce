//! Open water gives the most sets, and many pads the densest contracted graph.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 2\n4 3\n", "2 1\n3\n4\n", "3 3\n3 0 0\n0 2 0\n0 0 4\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(3..=4), random.int(3..=5));
    pond(random, rows, cols, "000112")
}

pub fn largest(random: &mut Random) -> Vec<String> {
    ["0", "01", "00000000012"].map(|kinds| pond(random, 30, 30, kinds)).into()
}

fn pond(random: &mut Random, rows: i64, cols: i64, kinds: &str) -> String {
    let grid = random.grid(rows, cols, kinds, "34");
    let spaced = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
    format!("{rows} {cols}\n{}", grid.lines().map(spaced).collect::<String>())
}
