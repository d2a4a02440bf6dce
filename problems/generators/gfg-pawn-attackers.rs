//! Knights crowd round the pawn, or few would attack it.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["0\n0 0\n", "1\n0 0\n0 0\n", "1\n-1 -2\n0 0\n"];

pub fn small(random: &mut Random) -> String {
    let far = random.pick(&[3, 3, 100, 999_999_997]);
    let (x, y, count) = (random.int(-far..=far), random.int(-far..=far), random.int(1..=8));
    let knight =
        |random: &mut Random| format!("{} {}", x + random.int(-3..=3), y + random.int(-3..=3));
    format!("{}{x} {y}\n", random.counted(count, knight))
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let anywhere = random.counted(100_000, |random| random.ints(2, -1_000_000_000..=1_000_000_000));
    let corners = "2\n-1000000000 -1000000000\n999999999 999999998\n1000000000 1000000000\n";
    let all_attack = random.counted(100_000, |random| random.pick(&["1 2", "-2 1", "-1 -2"]));
    // In 32 bits, the first knight's gaps multiply to 2, and the second's squares add up to 5.
    let wrapping = "2\n-284172117 6\n73741826 1\n-1000000000 0\n";
    vec![anywhere + "5 5\n", corners.into(), wrapping.into(), all_attack + "0 0\n"]
}
