//! Many obstacles force long ways round, and few leave the search the most to do.

mod maze;
mod open;
mod winding;

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["3 2\nK**\n**H\n", "2 3\nK*\n**\n*H\n", "3 3\nK..\n.*.\n..H\n"];

pub fn small(random: &mut Random) -> String {
    let (rows, cols, letters) =
        (random.int(2..=9), random.int(3..=9), random.pick(&[".*", "...*"]));
    format!("{cols} {rows}\n{}", maze::connected(random, rows, cols, letters, "KH"))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let field = |letters| format!("150 150\n{}", maze::connected(random, 150, 150, letters, "KH"));
    let mut inputs = Vec::from([".........*", ".*"].map(field));
    inputs.push(format!("150 150\n{}", winding::board(150, '.', '*', "KH")));
    // The search may start from either piece.
    inputs.push(format!("150 150\n{}", open::board(150, 'K', 'H')));
    inputs.push(format!("150 150\n{}", open::board(150, 'H', 'K')));
    inputs
}
