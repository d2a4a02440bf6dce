//! Knights on one colour never attack. Half of these boards then have one knight moved.

use judge_kit::random::Random;

pub const EDGES: &[&str] =
    &["kkkkk\nkkkkk\nkkkkk\nkkkkk\nkkkkk\n", ".....\n.....\n.....\n.....\n.....\n"];

pub fn small(random: &mut Random) -> String {
    let mut squares: Vec<i64> = (random.int(0..=1)..25).step_by(2).collect();
    random.shuffle(&mut squares);
    squares.truncate(random.pick(&[8, 9, 9, 9, 9, 9, 10]));
    if random.pick(&[false, true]) {
        squares[0] = random.int(0..=24);
    }
    let letter = |square| if squares.contains(&square) { 'k' } else { '.' };
    (0..5).map(|row| (5 * row..5 * row + 5).map(letter).collect::<String>() + "\n").collect()
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec!["k.k.k\n.k.k.\nk.k.k\n.k.k.\nk.k.k\n".into()]
}
