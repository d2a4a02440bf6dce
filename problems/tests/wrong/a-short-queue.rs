//! Lesson 3.3 with a circular queue of 1000 squares. On an open field more than that are waiting.

use std::io;

const ROOM: usize = 1000;
const MOVES: [(i64, i64); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let mut grid: Vec<Vec<u8>> = input.split_whitespace().skip(2).map(Vec::from).collect();
    let (rows, cols) = (grid.len() as i64, grid[0].len() as i64);
    let cow = grid.concat().iter().position(|&letter| letter == b'K').unwrap() as i64;
    let mut queue = [(cow / cols, cow % cols, 0); ROOM];
    let (mut front, mut back) = (0, 1);
    while front < back {
        let (row, col, moves) = queue[front % ROOM];
        front += 1;
        for (down, right) in MOVES {
            let (row, col) = (row + down, col + right);
            if !(0..rows).contains(&row) || !(0..cols).contains(&col) {
                continue;
            }
            match grid[row as usize][col as usize] {
                b'H' => return println!("{}", moves + 1),
                b'.' => {
                    grid[row as usize][col as usize] = b'*';
                    queue[back % ROOM] = (row, col, moves + 1);
                    back += 1;
                }
                _ => {}
            }
        }
    }
}
