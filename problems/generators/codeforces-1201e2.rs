//! A case is the board, the knights and the opponent's style.

use judge_kit::random::Random;

pub const EDGES: &[&str] = &[
    "6 6\n1 3 3 3\nrash\n",
    "6 6\n4 3 3 3\nbest\n",
    "8 8\n3 3 4 6\nrash\n",
    "8 8\n6 3 1 1\nbest\n",
];

pub fn small(random: &mut Random) -> String {
    let (rows, cols) = (2 * random.int(3..=4), 2 * random.int(3..=4));
    let goals = [(rows / 2, cols / 2), (rows / 2 + 1, cols / 2)];
    let cells = random.cells(4, rows, cols).into_iter().map(|(x, y)| (x + 1, y + 1));
    let starts: Vec<_> =
        cells.filter(|cell| !goals.contains(cell)).map(|(x, y)| format!("{x} {y}")).collect();
    format!("{rows} {cols}\n{} {}\n{}\n", starts[0], starts[1], random.pick(&["best", "rash"]))
}

pub fn largest(_: &mut Random) -> Vec<String> {
    vec![
        "1000 1000\n1 1 1000 1000\nbest\n".into(),
        "1000 1000\n1 2 1000 1\nrash\n".into(),
        "6 1000\n1 1000 6 1\nbest\n".into(),
    ]
}
