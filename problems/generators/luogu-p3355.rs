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
    let mut inputs =
        Vec::from([0, 100, 4000, 12_000, 39_999].map(|removed| board(random, 200, removed)));
    for colour in [0, 1] {
        // Thousands of the other colour find no partner, and a search from each of them goes over
        // most of the board, in whatever order it tries the moves.
        inputs.push(thinned(colour, |_, _| random.int(1..=100) <= 40));
        inputs.push(thinned(colour, |x, _| x > 100 && random.int(1..=100) <= 60));
        inputs.push(thinned(colour, |x, y| x > 100 && (x + y) % 6 != colour));
        // With the moves in the order of `knights::MOVES`, a slight shortage is worse still: it
        // makes the searches that succeed long too.
        inputs.push(thinned(colour, |_, _| random.int(1..=100) <= 2));
    }
    // One square is left without a partner, and its search recurses through nearly all its colour.
    inputs.extend(["200 1\n1 2\n".into(), "200 1\n1 1\n".into()]);
    inputs
}

/// The largest board, with some squares of one colour removed.
fn thinned(colour: i64, mut is_removed: impl FnMut(i64, i64) -> bool) -> String {
    let mut removed = Vec::new();
    for x in 1..=200 {
        for y in 1..=200 {
            if (x + y) % 2 == colour && is_removed(x, y) {
                removed.push(format!("{x} {y}\n"));
            }
        }
    }
    format!("200 {}\n{}", removed.len(), removed.concat())
}

fn board(random: &mut Random, side: i64, removed: i64) -> String {
    format!("{side} {}", random.counted(removed, |random| random.ints(2, 1..=side)))
}
