//! Any n different squares that grow to n^2 / 10 knights.

use std::collections::{HashMap, HashSet};

const FAR: i64 = 1_000_000_000;

pub fn check(input: &str, output: &str, _answer: &str) -> Result<(), String> {
    let n: usize = input.trim().parse().expect("the input is a number");
    let in_bounds = |word: &str| word.parse().ok().filter(|number| (-FAR..=FAR).contains(number));
    let numbers: Option<Vec<i64>> = output.split_whitespace().map(in_bounds).collect();
    let numbers = numbers.filter(|numbers| numbers.len() == 2 * n);
    let numbers = numbers.ok_or(format!("expected {n} squares within +-10^9"))?;
    let mut fresh: Vec<(i64, i64)> = numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let mut knights: HashSet<(i64, i64)> = fresh.iter().copied().collect();
    if knights.len() < n {
        return Err("a square is given twice".into());
    }
    let (mut attackers, wanted) = (HashMap::new(), n * n / 10);
    while knights.len() < wanted {
        let (x, y) = fresh
            .pop()
            .ok_or_else(|| format!("it grows to {} knights, not {wanted}", knights.len()))?;
        for (dx, dy) in [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)] {
            let square = (x + dx, y + dy);
            let count = attackers.entry(square).or_insert(0);
            *count += 1;
            if *count == 4 && knights.insert(square) {
                fresh.push(square);
            }
        }
    }
    Ok(())
}
