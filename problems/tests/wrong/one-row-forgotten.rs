//! uva-696 with the rule for two rows, and none for one.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    for board in numbers.chunks(2).take_while(|board| *board != [0, 0]) {
        let (m, n, long) = (board[0], board[1], board[0].max(board[1]));
        let most =
            if m.min(n) == 2 { long / 4 * 4 + (long % 4).min(2) * 2 } else { (m * n).div_ceil(2) };
        println!("{most} knights may be placed on a {m} row {n} column board.");
    }
}
