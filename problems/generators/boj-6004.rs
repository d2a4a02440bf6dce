//! The hay has to be in reach, so the obstacles are sparse.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3 2\nK**\n**H\n", "3 3\nK..\n.*.\n..H\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(6..=12), random.int(6..=12));
    format!("{cols} {rows}\n{}", grid(random, rows, cols, "KH"))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![format!("150 150\n{}", grid(random, 150, 150, "KH"))]
}

/// A grid with `pieces`, and walls too sparse to cut any square off.
fn grid(random: &mut Random, rows: i64, cols: i64, pieces: &str) -> String {
    let open = random.grid(rows, cols, ".", pieces);
    let letters = open.lines().enumerate().flat_map(|(row, line)| {
        let is_wall = move |col: usize| row % 3 == 1 && col % 3 == 1;
        line.char_indices()
            .map(move |(col, letter)| if letter == '.' && is_wall(col) { '*' } else { letter })
            .chain(['\n'])
    });
    letters.collect()
}
