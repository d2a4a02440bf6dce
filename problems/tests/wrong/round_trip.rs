//! A solution of beecrowd-1513 that leaves room for a mistake.

use std::collections::{HashMap, VecDeque};

type Square = (i32, i32);

const MOVES: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// `stored` gives a distance as it comes back out of the table.
pub fn solve(infinity: u32, stored: fn(u32) -> u32) {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    while let rows @ 1.. = words.next().unwrap().parse().unwrap() {
        let (mut free, mut pieces) = (Vec::new(), Vec::new());
        for (row, line) in (0..rows).zip(words.by_ref().skip(2)) {
            for (col, letter) in (0..).zip(line.chars()) {
                match letter {
                    '#' => continue,
                    'C' => pieces.insert(0, (row, col)),
                    'P' => pieces.push((row, col)),
                    _ => {}
                }
                free.push((row, col));
            }
        }
        let mut between = Vec::new();
        for &from in &pieces {
            let distance = distances(&free, from);
            between.push(pieces.iter().map(|to| stored(distance[to].unwrap())).collect());
        }
        println!("{}", held_karp(&between, infinity));
    }
}

fn distances(free: &[Square], start: Square) -> HashMap<Square, Option<u32>> {
    let mut distance: HashMap<_, _> = free.iter().map(|&square| (square, None)).collect();
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), moves)) = queue.pop_front() {
        if let Some(unseen @ None) = distance.get_mut(&(row, col)) {
            *unseen = Some(moves);
            queue.extend(MOVES.map(|(down, right)| ((row + down, col + right), moves + 1)));
        }
    }
    distance
}

/// Piece 0 is the knight, which is visited last.
fn held_karp(between: &[Vec<u32>], infinity: u32) -> u32 {
    let pieces = between.len();
    let mut best = vec![vec![infinity; pieces]; 1 << pieces];
    best[0][0] = 0;
    for set in 0..best.len() {
        for next in (0..pieces).filter(|next| set & (1 << next) == 0) {
            let ways = best[set].iter().zip(between).map(|(so_far, from)| so_far + from[next]);
            best[set | (1 << next)][next] = ways.fold(infinity, u32::min);
        }
    }
    best[best.len() - 1][0]
}
