//! Lesson 6.1 with the chance of each square in an `f32`. Adding them up loses the sixth decimal.

use std::io;

const MOVES: [(i64, i64); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for case in numbers[1..].chunks(4) {
        let side = case[0];
        let mut chance = vec![0f32; (side * side) as usize];
        chance[(case[1] * side + case[2]) as usize] = 1.0;
        for _ in 0..case[3] {
            let mut next = vec![0.0; chance.len()];
            for square in 0..side * side {
                for (down, right) in MOVES {
                    let (row, col) = (square / side + down, square % side + right);
                    if (0..side).contains(&row) && (0..side).contains(&col) {
                        next[(row * side + col) as usize] += chance[square as usize] / 8.0;
                    }
                }
            }
            chance = next;
        }
        println!("{:.6}", chance.iter().sum::<f32>());
    }
}
