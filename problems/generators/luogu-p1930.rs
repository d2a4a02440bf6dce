//! On boards from 4 x 4 up a knight reaches every square, so a meeting is possible.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &[
    "1 1\nA 1\nA 1\n",
    "2 3\nA 1\nB 1\n",
    "3 3\nA 1\nB 2\n",
    "9 2\nB 2\nA 1 A 9\n",
    "5 1\nA 1 A 5\n",
    // The king's longest walk.
    "40 1\nA 1 A 40\n",
];

pub fn small(random: &mut Random) -> String {
    let (rows, cols, knights) = (random.int(4..=10), random.int(4..=10), random.int(0..=4));
    pieces(random, rows, cols, knights)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let far_corners = "40 26\nZ 1 A 1 Z 40\n".into();
    vec![pieces(random, 40, 26, 1040), pieces(random, 40, 26, 4), far_corners, zigzag()]
}

/// On two columns, twenty knights stand on all the squares that they can reach. Each other square
/// costs twenty times infinity, which overflows if that is too large for its type.
pub fn zigzag() -> String {
    let knights: String =
        (0..20).map(|at| format!("{} {}\n", ["A", "B"][at % 2], 2 * at + 1)).collect();
    format!("40 2\nA 40\n{knights}")
}

fn pieces(random: &mut Random, rows: i64, cols: i64, knights: i64) -> String {
    let cells = [random.cells(1, rows, cols), random.cells(knights, rows, cols)].concat();
    let name = |&(row, col): &(i64, i64)| format!("{} {}\n", char::from(b'A' + col as u8), row + 1);
    format!("{rows} {cols}\n{}", cells.iter().map(name).collect::<String>())
}
