//! A small board keeps at most 24 squares, for the brute force. On a large one, a few removed squares
//! make the longest augmenting paths. Squares may repeat.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 0\n", "3 0\n", "2 3\n1 1\n1 1\n1 1\n"];

pub fn small(random: &mut Random) -> String {
    let side = random.int(2..=7);
    let removed = random.int((side * side - 24).max(0)..=side * side * 2 / 3);
    let mut cells = random.cells(removed, side, side);
    if removed > 0 && random.int(0..=4) == 0 {
        cells.push(cells[0]);
    }
    let lines: String = cells.iter().map(|(x, y)| format!("{} {}\n", x + 1, y + 1)).collect();
    format!("{side} {}\n{lines}", cells.len())
}

pub fn largest(random: &mut Random) -> Vec<String> {
    [0, 100, 4000, 12_000, 39_999].map(|removed| board(random, 200, removed)).into()
}

fn board(random: &mut Random, side: i64, removed: i64) -> String {
    format!("{side} {}", random.counted(removed, |random| random.ints(2, 1..=side)))
}
