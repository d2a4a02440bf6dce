//! With most squares removed, the knight is often shut in or delayed.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0 1\n1 2\n", "5 0\n"];
/// Most solutions search some hundreds of moves whatever k is.
pub const SMALL_CASES: usize = 200;

pub fn small(random: &mut Random) -> String {
    let (moves, reach) = (random.int(0..=40), random.pick(&[2, 2, 3, 3, 4, 6, 10]));
    let squares = (2 * reach + 1) * (2 * reach + 1);
    let count = random.int(1..=squares - 1);
    removed(random, moves, count as usize, reach)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let mut inputs = Vec::new();
    for count in [0, 200, 300, 330, 440] {
        inputs.push(removed(random, 1_000_000_000_000_000_000, count, 10));
    }
    inputs.push(removed(random, 1001, 250, 10));
    // With its exit removed too, the corridor shuts the knight in, but only after 126 moves.
    inputs.push(corridor(1_000_000_000_000_000_000, "#E"));
    inputs.push(corridor(1_000_000_000_000_000_000, "#"));
    inputs
}

/// The squares within 10 of the start `S`. They leave one way out, which reaches the exit `E` after
/// 127 moves, and the levels grow by 28 only from level 156 on. A beam search found it.
const CORRIDOR: &str = "\
#####################
#####################
####...#....#####.###
###..#......###.#.###
###.#######..##.#..##
##..########.####..##
##..###.#.#######..##
##..###..###...##..##
##.......###..###..##
#########.#.#..##..##
#E.#####.#S###.##..##
#####.#.#########..##
###......##....##..##
##..####.#.#..###..##
###.###.#####..##..##
##..######.###.##..##
##.##############..##
##..#...#...#..#..###
###...#...##.##..####
#####################
#####################
";

/// The squares of `CORRIDOR` that show one of `walls` are removed.
pub fn corridor(moves: i64, walls: &str) -> String {
    let mut lines = Vec::new();
    for (x, row) in (-10..).zip(CORRIDOR.lines()) {
        for (y, letter) in (-10..).zip(row.chars()) {
            if walls.contains(letter) {
                lines.push(format!("{x} {y}\n"));
            }
        }
    }
    format!("{moves} {}\n{}", lines.len(), lines.concat())
}

/// `count` removed squares within `reach` of the start.
fn removed(random: &mut Random, moves: i64, count: usize, reach: i64) -> String {
    let side = 2 * reach + 1;
    let mut cells = random.cells(side * side, side, side);
    cells.retain(|&cell| cell != (reach, reach));
    let lines = cells[..count].iter().map(|(x, y)| format!("{} {}\n", x - reach, y - reach));
    format!("{moves} {count}\n{}", lines.collect::<String>())
}
