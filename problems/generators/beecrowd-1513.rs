//! Every pawn has to be in reach, so the walls are sparse.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2 3 1\nC##\n##P\n0 0 0\n"];

pub fn small(random: &mut Random) -> String {
    let (side, pawns) = (random.int(6..=9), random.int(1..=6) as usize);
    format!(
        "{side} {side} {pawns}\n{}0 0 0\n",
        grid(random, side, side, &("P".repeat(pawns) + "C"))
    )
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![format!("100 100 15\n{}0 0 0\n", grid(random, 100, 100, "CPPPPPPPPPPPPPPP"))]
}

/// A grid with `pieces`, and walls too sparse to cut any square off.
fn grid(random: &mut Random, rows: i64, cols: i64, pieces: &str) -> String {
    let open = random.grid(rows, cols, ".", pieces);
    let letters = open.lines().enumerate().flat_map(|(row, line)| {
        let is_wall = move |col: usize| row % 3 == 1 && col % 3 == 1;
        line.char_indices()
            .map(move |(col, letter)| if letter == '.' && is_wall(col) { '#' } else { letter })
            .chain(['\n'])
    });
    letters.collect()
}
