//! Nine different squares a case.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["1a\n2c\n3b\n4a\n4b\n4c\n4d\n5a\n5b\n0\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    cases(random, count)
}

pub fn largest(random: &mut Random) -> Vec<String> {
    vec![cases(random, 1000)]
}

fn cases(random: &mut Random, count: i64) -> String {
    let name = |&(row, col): &(i64, i64)| format!("{}{}", row + 1, char::from(b'a' + col as u8));
    random.lines(count, |random| {
        random.cells(9, 8, 8).iter().map(name).collect::<Vec<_>>().join("\n")
    }) + "0\n"
}
