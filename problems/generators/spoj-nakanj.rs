//! The edge cases have every corner, and the largest has every pair.

use judge_kit::random::Random;

pub const EDGES: &[&str] =
    &["1\na1 b2\n", "1\ng7 h8\n", "1\nb7 a8\n", "1\nh1 g2\n", "1\na4 b5\n", "1\nc3 c3\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| format!("{} {}", random.chess_square(), random.chess_square()))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    let name = |at: u8| format!("{}{}", char::from(b'a' + at / 8), at % 8 + 1);
    let mut input = String::from("4096\n");
    for start in 0..64 {
        for target in 0..64 {
            input += &format!("{} {}\n", name(start), name(target));
        }
    }
    vec![input]
}
