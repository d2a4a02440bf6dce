//! Any tour of the chessboard from the given column and row, numbered from 1.

mod tour;

pub fn check(input: &str, output: &str, _answer: &str) -> Result<(), String> {
    let words = input.split(|letter: char| !letter.is_ascii_digit());
    let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
    tour::check(output, 8, 1, (numbers[1] - 1, numbers[0] - 1))
}
