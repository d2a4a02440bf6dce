//! dmoj-coci11c1p6 with a `bool` for each square: right, and too slow.

/// Two empty rows and columns on each side save a test for the edge.
type Squares = [[bool; 34]; 34];

/// The moves, with 2 added to each gap.
const AROUND: [(usize, usize); 8] =
    [(3, 4), (4, 3), (4, 1), (3, 0), (1, 0), (0, 1), (0, 3), (1, 4)];

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<u32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (side, seconds) = (numbers[0] as usize, numbers[1]);
    let mut now: Squares = [[false; 34]; 34];
    now[numbers[2] as usize + 1][numbers[3] as usize + 1] = true;
    for second in 1..=seconds {
        let mut next: Squares = [[false; 34]; 34];
        for (row, periods) in numbers[4..].chunks(side).enumerate() {
            for (col, &period) in periods.iter().enumerate() {
                next[row + 2][col + 2] = second.is_multiple_of(period)
                    && AROUND.iter().any(|(down, right)| now[row + down][col + right]);
            }
        }
        now = next;
    }
    let mut ends = Vec::new();
    for row in 1..=side {
        let cols = (1..=side).filter(|col| now[row + 1][col + 1]);
        ends.extend(cols.map(|col| format!("{row} {col}\n")));
    }
    print!("{}\n{}", ends.len(), ends.concat());
}
