//! k = 3 is the most work for stepping, and a huge k rules stepping out.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &["4\n0 0 0 1\n0 0 1 2\n1 1 2 3\n0 0 9 3\n"];

pub fn small(random: &mut Random) -> String {
    let count = random.few();
    random.counted(count, |random| {
        let most = random.pick(&[4, 10, 30]);
        let side = random.int(1..=most);
        format!("{} {} {side}", random.ints(2, 0..=side - 1), random.int(0..=9))
    })
}

pub fn largest(random: &mut Random) -> Vec<String> {
    let cases = |k: i64| {
        random
            .counted(10_000, |random| format!("{} {k} 1000000000", random.ints(2, 0..=999_999_999)))
    };
    let mut inputs = Vec::from([3, 200_000_000, 1_000_000_000_000_000_000].map(cases));
    let mut from_the_far_corner = String::from("3\n");
    for k in [3, 600_000_000, 1_000_000_000_000_000_000_i64] {
        from_the_far_corner += &format!("999999999 999999999 {k} 1000000000\n");
    }
    inputs.push(from_the_far_corner);
    inputs
}
