//! A case is the board, the knights and the opponent's style. A knight often starts on the other's goal.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &[
    "6 6\n1 3 3 3\nrash\n",
    "6 6\n4 3 3 3\nbest\n",
    "6 6\n3 1 3 3\nbest\n",
    "8 8\n3 3 4 6\nrash\n",
    "8 8\n6 3 1 1\nbest\n",
];
/// The opponent solves each game before it plays.
pub const SMALL_CASES: usize = 300;

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = random.pick(&[(6, 6), (6, 6), (6, 6), (6, 8), (8, 6), (8, 8)]);
    let goals = [(rows / 2, cols / 2), (rows / 2 + 1, cols / 2)];
    let cells = random.cells(4, rows, cols).into_iter().map(|(x, y)| (x + 1, y + 1));
    let mut starts: Vec<_> = cells.filter(|cell| !goals.contains(cell)).collect();
    for side in 0..2 {
        if random.int(0..=7) == 0 {
            starts[side] = goals[1 - side];
        }
    }
    let [(x1, y1), (x2, y2)] = [starts[0], starts[1]];
    format!("{rows} {cols}\n{x1} {y1} {x2} {y2}\n{}\n", random.pick(&["best", "best", "rash"]))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec![
        "1000 1000\n1 1 1000 1000\nbest\n".into(),
        "1000 1000\n1 2 1000 1\nrash\n".into(),
        "1000 1000\n1000 1000 1 1\nbest\n".into(),
        "6 1000\n1 1000 6 1\nbest\n".into(),
    ]
}
