//! lightoj-1315 with a table that has no room for the largest coordinate, 748.

const SIZE: usize = 499 * 3 / 2;

fn grundy(x: i32, y: i32, known: &mut [Vec<Option<u8>>]) -> u8 {
    if let Some(number) = known[x as usize][y as usize] {
        return number;
    }
    let mut taken = 0u8;
    for (dx, dy) in [(1, -2), (-2, 1), (-1, -2), (-2, -1), (-1, -3), (-3, -1)] {
        if x + dx >= 0 && y + dy >= 0 {
            taken |= 1 << grundy(x + dx, y + dy, known);
        }
    }
    let least_missing = taken.trailing_ones() as u8;
    known[x as usize][y as usize] = Some(least_missing);
    least_missing
}

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    let mut next = || words.next().unwrap().parse::<i32>().unwrap();
    let mut known = vec![vec![None; SIZE]; SIZE];
    for case in 1..=next() {
        let mut total = 0;
        for _ in 0..next() {
            total ^= grundy(next(), next(), &mut known);
        }
        println!("Case {case}: {}", if total == 0 { "Bob" } else { "Alice" });
    }
}
