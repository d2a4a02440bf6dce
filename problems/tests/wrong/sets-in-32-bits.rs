//! luogu-p1606 with its counts in 32 bits, which wrap round as they do in a judge's release build.

use std::collections::{HashMap, HashSet};

const MOVES: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let cols = numbers[1];
    let pond: HashMap<_, _> = (0..).map(|at| (at / cols, at % cols)).zip(&numbers[2..]).collect();
    let find = |kind| *pond.keys().find(|square| *pond[square] == kind).unwrap();
    let (start, goal) = (find(3), find(4));

    let (mut level, mut reached) = (HashMap::from([(start, 1i32)]), HashSet::from([start]));
    let mut new_pads = 0;
    while !level.is_empty() {
        let mut next_level = HashMap::new();
        for (square, sets) in level {
            let (mut pads, mut seen) = (vec![square], HashSet::new());
            while let Some((row, col)) = pads.pop() {
                let landings = MOVES.iter().map(|(down, right)| (row + down, col + right));
                for next in landings.filter(|&next| seen.insert(next)) {
                    match pond.get(&next) {
                        Some(1) => pads.push(next),
                        Some(0 | 4) if !reached.contains(&next) => {
                            let total: &mut i32 = next_level.entry(next).or_default();
                            *total = total.wrapping_add(sets);
                        }
                        _ => {}
                    }
                }
            }
        }
        if let Some(sets) = next_level.get(&goal) {
            return println!("{new_pads}\n{sets}");
        }
        reached.extend(next_level.keys());
        level = next_level;
        new_pads += 1;
    }
    println!("-1");
}
