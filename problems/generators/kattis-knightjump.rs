//! An open board leaves the search the most to do.

mod open;
mod winding;

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1\nK\n", "2\n..\n.K\n", "3\n#..\n..K\n...\n"];

pub fn small(random: &mut Random) -> String {
    let side = random.int(3..=9);
    format!("{side}\n{}", random.grid(side, side, "...#", "K"))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let grids = [
        random.grid(100, 100, ".", "K"),
        random.grid(100, 100, "..#", "K"),
        open::board(100, 'K', '.'),
        winding::board(100, '.', '#', ".K"),
    ];
    grids.map(|grid| format!("100\n{grid}")).into()
}
