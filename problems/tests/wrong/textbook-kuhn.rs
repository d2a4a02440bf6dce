//! luogu-p3355 by Kuhn's algorithm as textbooks give it: a fresh search from each dark square.

const MOVES: [(i64, i64); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let side = numbers[0];
    let index = |row: i64, col: i64| ((row - 1) * side + col - 1) as usize;
    let mut exists = vec![true; (side * side) as usize];
    for removed in numbers[2..].chunks(2) {
        exists[index(removed[0], removed[1])] = false;
    }
    let mut attacks = Vec::new();
    for row in 1..=side {
        for col in (1..=side).filter(|&col| (row + col) % 2 == 0 && exists[index(row, col)]) {
            let landings = MOVES.iter().map(|(down, right)| (row + down, col + right));
            let on_board =
                landings.filter(|(row, col)| (1..=side).contains(row) && (1..=side).contains(col));
            attacks.push(
                on_board.map(|(row, col)| index(row, col)).filter(|&light| exists[light]).collect(),
            );
        }
    }
    let mut partner = vec![None; exists.len()];
    let mut most = exists.iter().filter(|&&exists| exists).count();
    for dark in 0..attacks.len() {
        if augment(dark, &attacks, &mut partner, &mut vec![false; exists.len()]) {
            most -= 1;
        }
    }
    println!("{most}");
}

fn augment(
    dark: usize,
    attacks: &[Vec<usize>],
    partner: &mut [Option<usize>],
    seen: &mut [bool],
) -> bool {
    for &light in &attacks[dark] {
        if !seen[light] {
            seen[light] = true;
            if partner[light].is_none_or(|rival| augment(rival, attacks, partner, seen)) {
                partner[light] = Some(dark);
                return true;
            }
        }
    }
    false
}
