//! Many pads give the densest contracted graph, and a corridor of water needs the most new ones.

mod winding;

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1 2\n4 3\n", "2 1\n3\n4\n", "3 3\n3 0 0\n0 2 0\n0 0 4\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(3..=4), random.int(3..=5));
    pond(random, rows, cols, "000112")
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let mut inputs = Vec::from(["0", "01", "00000000012"].map(|kinds| pond(random, 30, 30, kinds)));
    for corridor in ['0', '1'] {
        inputs.push(spaced(30, 30, &winding::board(30, corridor, '2', "34")));
    }
    inputs.push(spaced(30, 30, MOST_SETS));
    inputs.push(spaced(30, 30, &most_edges()));
    inputs
}

/// Every third diagonal has pads. They are connected, and nearly all the water touches one, so the
/// contracted graph joins nearly every two squares of water.
fn most_edges() -> String {
    let mut grid = String::new();
    for row in 0..30 {
        for col in 0..30 {
            grid.push(match (row, col) {
                (0, 0) => '3',
                (29, 29) => '4',
                _ if (row + 2 * col) % 3 == 0 => '1',
                _ => '0',
            });
        }
        grid.push('\n');
    }
    grid
}

fn pond(random: &mut Random, rows: i64, cols: i64, kinds: &str) -> String {
    spaced(rows, cols, &random.grid(rows, cols, kinds, "34"))
}

fn spaced(rows: i64, cols: i64, grid: &str) -> String {
    let line = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(" ") + "\n";
    format!("{rows} {cols}\n{}", grid.lines().map(line).collect::<String>())
}

/// A pond with just under 2^63 sets. It was found by simulated annealing, which turned water to rock
/// and back so as to raise the number of shortest paths.
const MOST_SETS: &str = "\
322222222222020022222222222222
220222222222000222022202222222
002222222200000002220020222222
202022222202002220002000222222
000220222002022022002002002222
220202222220222220000222020222
020222022200202222202200020202
000022222020202022022222202222
200000222220020022222222202022
000002220220020022222220002222
020002222202000202222220000002
000202222220020222222222220202
200002222220220022222222022002
002020222202002022222222200020
200022222222020002222220002000
020202022222220222222020020002
220222220222222022222220000200
002020202220200222222200220020
202020202220220202222220002200
202220202202000222222222222002
020222222200002022222202000222
020202022020202222222200020002
202022240220222222222222000220
202022022022222222222202000002
222020222222202222220202202222
220200222222222202222200020022
222202220002000020020020002222
222020022200020000220002220202
222220220022000020002202220222
222222002222022020200022022222
";
