//! Short leaps give the most edges.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 1 1 1\n.\n", "2 2 1 1\n..\n..\n", "2 2 10 10\n..\n..\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(2..=5), random.int(1..=4));
    let (r, c) = random.pick(&[(1, 1), (1, 2), (2, 1), (2, 1), (1, 3), (2, 2), (3, 2)]);
    format!("{rows} {cols} {r} {c}\n{}", random.grid(rows, cols, "..x", ""))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let maps = [("1 2", "."), ("1 2", "....x"), ("1 1", "..x"), ("10 3", "...x")];
    let map = |(leap, letters)| format!("50 50 {leap}\n{}", random.grid(50, 50, letters, ""));
    let mut inputs = Vec::from(maps.map(map));
    inputs.push(an_army_for_each_town());
    inputs
}

/// Bands of ten rows are towns and impassable in turn, so no leap of ten rows joins two towns.
fn an_army_for_each_town() -> String {
    let row = |row: usize| [".", "x"][row / 10 % 2].repeat(50) + "\n";
    format!("50 50 10 10\n{}", (0..50).map(row).collect::<String>())
}
