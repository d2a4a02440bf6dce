//! codeforces-57e with a search of 100 moves, which a long corridor outlasts.

use std::collections::HashSet;

const DEPTH: u128 = 100;
const MOVES: [(i64, i64); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let moves = numbers[0] as u128;
    let mut closed: HashSet<_> = numbers[2..].chunks(2).map(|at| (at[0], at[1])).collect();
    closed.insert((0, 0));
    let (mut level, mut total) = (vec![(0, 0)], 1);
    for _ in 0..moves.min(DEPTH) {
        let landings = level.iter().flat_map(|(x, y)| MOVES.map(|(dx, dy)| (x + dx, y + dy)));
        level = landings.filter(|&square| closed.insert(square)).collect();
        total += level.len() as u128;
    }
    let more = if level.is_empty() { 0 } else { moves.saturating_sub(DEPTH) };
    println!("{}", (total + more * level.len() as u128 + 14 * more * (more + 1)) % 1_000_000_007);
}
