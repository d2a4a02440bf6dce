//! gfg-knights-tour by the guide's search, made again for every block: right, and too slow.

use std::io::Write;
use std::ops::Range;

type Square = (i64, i64);
/// Its rows and its columns.
type Block = (Range<i64>, Range<i64>);

const MOVES: [Square; 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

pub fn main() {
    let side: i64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    if side <= 4 {
        return println!("{}", if side == 1 { "0" } else { "Solution does not exist" });
    }
    let blocks = snake(side);
    let mut numbers = vec![vec![0; side as usize]; side as usize];
    let (mut entry, mut visits) = ((0, 0), 0);
    for (turn, block @ (rows, cols)) in blocks.iter().enumerate() {
        let choices = match blocks.get(turn + 1) {
            Some((next_rows, next_cols)) if next_rows == rows => {
                let beside = if next_cols.start == cols.end { cols.end } else { cols.start - 1 };
                [(rows.start, beside), (rows.start + 1, beside)]
            }
            _ => [(rows.end, cols.start), (rows.end, cols.start + 1)],
        };
        let after = visits + (rows.end - rows.start) * (cols.end - cols.start);
        let next = choices.into_iter().find(|(row, col)| (row + col) % 2 == after % 2).unwrap();
        let mut path = vec![entry];
        assert!(extend(block, next, &mut path));
        for (visit, (row, col)) in (visits..).zip(path) {
            numbers[row as usize][col as usize] = visit as u32;
        }
        (entry, visits) = (next, after);
    }
    let mut out = std::io::BufWriter::new(std::io::stdout());
    for row in numbers {
        row.iter().for_each(|number| write!(out, "{number} ").unwrap());
        writeln!(out).unwrap();
    }
}

fn snake(side: i64) -> Vec<Block> {
    let first = 5 + (side - 5) % 6;
    let mut pieces: Vec<_> = (first..side).step_by(6).map(|start| start..start + 6).collect();
    pieces.insert(0, 0..first);
    let mut blocks = Vec::new();
    for rows in pieces.clone() {
        blocks.extend(pieces.iter().map(|cols| (rows.clone(), cols.clone())));
        pieces.reverse();
    }
    blocks
}

fn extend(block @ (rows, cols): &Block, next: Square, path: &mut Vec<Square>) -> bool {
    let last = path[path.len() - 1];
    if path.len() as i64 == (rows.end - rows.start) * (cols.end - cols.start) {
        return MOVES.contains(&(next.0 - last.0, next.1 - last.1));
    }
    let free = |(row, col): Square| {
        let landings = MOVES.iter().map(move |(down, right)| (row + down, col + right));
        landings.filter(|to| rows.contains(&to.0) && cols.contains(&to.1) && !path.contains(to))
    };
    if free(next).count() == 0 {
        return false;
    }
    let from_next = |to: Square| (to.0 - next.0).pow(2) + (to.1 - next.1).pow(2);
    let mut options: Vec<Square> = free(last).collect();
    options.sort_by_key(|&to| (free(to).count(), -from_next(to)));
    for option in options {
        path.push(option);
        if extend(block, next, path) {
            return true;
        }
        path.pop();
    }
    false
}
