//! Guesses at the order of the pawns go wrong only when there are several.

mod maze;
mod winding;

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["2 3 1\nC##\n##P\n0 0 0\n", "3 2 1\nC#\n##\n#P\n0 0 0\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (random.int(4..=8), random.int(4..=8));
    let pawns = random.pick(&[1, 2, 3, 4, 5, 6, 6, 7, 7, 7]);
    case(random, rows, cols, pawns) + "0 0 0\n"
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let several: String = (1..=12).rev().map(|pawns| case(random, 8, 9, pawns)).collect();
    let open = case(random, 100, 100, 15);
    // The longest round trip is to the end of a corridor and back. With one pawn it has two legs.
    let cases = [several, open, along_a_corridor(1), along_a_corridor(15)];
    cases.map(|case| case + "0 0 0\n").into()
}

fn along_a_corridor(pawns: usize) -> String {
    let pieces = format!("C{}", "P".repeat(pawns));
    format!("100 100 {pawns}\n{}", winding::board(100, '.', '#', &pieces))
}

fn case(random: &mut Random, rows: i64, cols: i64, pawns: usize) -> String {
    let grid = maze::connected(random, rows, cols, "....#", &("P".repeat(pawns) + "C"));
    format!("{rows} {cols} {pawns}\n{grid}")
}
