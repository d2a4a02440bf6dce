//! The rows differ by an even number, or there would be no path.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["5\n0 0 0 1\n", "5\n0 0 1 0\n", "5\n4 4 0 0\n"];

pub fn small(random: &mut Random) -> String {
    let side = random.int(5..=15);
    let cells = random.cells(2, (side + 1) / 2, side);
    format!("{side}\n{} {} {} {}\n", 2 * cells[0].0, cells[0].1, 2 * cells[1].0, cells[1].1)
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["200\n0 0 198 199\n".into(), "200\n199 199 0 0\n".into()]
}
