//! atcoder-abc377-c with a list in place of a sort: right, and far too slow.

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (side, mut ruled_out) = (numbers[0], Vec::new());
    for knight in numbers[2..].chunks(2) {
        for (down, right) in
            [(0, 0), (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
        {
            let square = [knight[0] + down, knight[1] + right];
            if square.iter().all(|line| (1..=side).contains(line)) && !ruled_out.contains(&square) {
                ruled_out.push(square);
            }
        }
    }
    println!("{}", side * side - ruled_out.len() as i64);
}
