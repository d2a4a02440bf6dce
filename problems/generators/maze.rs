//! Grids with walls, for the tasks that promise a way between their pieces.

use judge_kit::random::Random;

/// A grid of `letters` with each of `pieces` once, in which a knight can get from any piece to any
/// other. The last of `letters` is the wall. The sides must leave room for that.
pub fn connected(random: &mut Random, rows: i64, cols: i64, letters: &str, pieces: &str) -> String {
    loop {
        let grid = random.grid(rows, cols, letters, pieces);
        if pieces_reached(&grid, letters, pieces) == pieces.len() {
            return grid;
        }
    }
}

/// How many pieces a knight reaches from the first, that one included.
fn pieces_reached(grid: &str, letters: &str, pieces: &str) -> usize {
    let mut open = std::collections::HashMap::new();
    for (row, line) in (0i64..).zip(grid.lines()) {
        for (col, letter) in (0i64..).zip(line.chars()) {
            if !letters.ends_with(letter) {
                open.insert((row, col), pieces.contains(letter));
            }
        }
    }
    let first = open.iter().filter(|&(_, &is_piece)| is_piece).map(|(&square, _)| square).min();
    let (mut waiting, mut count) = (Vec::from_iter(first), 0);
    while let Some((row, col)) = waiting.pop() {
        if let Some(is_piece) = open.remove(&(row, col)) {
            count += usize::from(is_piece);
            for (down, right) in [(1, 2), (2, 1), (1, -2), (2, -1)] {
                waiting.extend([(row + down, col + right), (row - down, col - right)]);
            }
        }
    }
    count
}
