//! The real `draw` binary.

use itertools::Itertools;
use knights::{Board, Distances, Square};
use pretty_assertions::assert_eq;
use std::process::Command;

fn draw(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draw"));
    let output = command.args(arguments.split(' ')).env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

/// The pictures of a figure, each with its caption, and then the legend.
fn steps(arguments: &str) -> Vec<String> {
    draw(arguments).unwrap().split("\n\n").skip(1).map(String::from).collect()
}

#[test]
fn distances_as_text() {
    // The sample of cses-3217.
    let expected = "\
Fewest moves from a4
 4  N 3 2 5
 3  3 4 1 2
 2  2 1 4 3
 1  5 2 3 2
    a b c d

 N the knight
 1 the fewest moves to this square
";
    assert_eq!(draw("distance A4 --board 4").as_deref(), Ok(expected));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (arguments, reason) in [
        ("moves i9", "i9 is off the 8 x 8 board"),
        ("path a1 b2 --board 3", "there is no way from a1 to b2"),
        ("levels b2 --board 3", "a knight on b2 has no move"),
        ("walks a1 9", "9 is not in 1..=8"),
        ("subsets a1 b2 --board 3", "there is no way from b2 to a1"),
        ("subsets a1 c2 a1", "two pieces stand on one square"),
        ("subsets a1 a2 a3 a4 a5 a6", "at most 4 pawns fit"),
        ("contract a1 b2 --board 3", "there is no way from a1 to b2"),
        ("contract a1 b2 a1", "the start or the goal is free"),
        ("contract a1 b2 z1", "z1 is off the 8 x 8 board"),
        ("profile a1 b3", "a1 attacks b3"),
        ("profile --board 3x2", "needs a column after its first profile"),
        ("augment --board 2x3", "leaves no augmenting path"),
        ("lattice 1 2 2 4", "the two moves lie on one line"),
        ("lattice 9 1 1 7", "leaves the board"),
        ("growth 30 --board 8", "30 knights need a board of "),
        ("tour --board 4", "has no tour"),
        ("tour --board 27", "expected sides from 1 to 26"),
    ] {
        assert!(draw(arguments).unwrap_err().contains(reason), "{arguments}");
    }
}

#[test]
fn a_game_has_coordinates_from_0() {
    // (0, 2) has one move, to a square with none. (1, 2) can go to (0, 0) or to (2, 0).
    let drawn = draw("grundy --board 2x3").unwrap();
    assert!(drawn.contains("\n 1  0 0 2\n 0  0 0 1\n    0 1 2\n"), "{drawn}");
}

#[test]
fn each_level_adds_to_the_one_before() {
    // On 3 x 3 the knight goes both ways round a ring of eight squares.
    let steps = steps("levels a1 --board 3");
    assert_eq!(steps[0], "Level 1: 2 squares\n 3  . 1 .\n 2  . . 1\n 1  0 . .\n    a b c");
    assert_eq!(steps[3], "Level 4: 1 square\n 3  2 1 4\n 2  3 . 1\n 1  0 3 2\n    a b c");
}

#[test]
fn the_rings_are_drawn_apart_by_colour() {
    // Beside the knight it takes 3 moves, and diagonally next to it 2.
    let steps = steps("rings --board 3");
    assert_eq!(steps[0], "Even distances\n 1   2  .  2\n 0   .  N  .\n-1   2  .  2\n    -1  0  1");
    assert_eq!(steps[1], "Odd distances\n 1   .  3  .\n 0   3  N  3\n-1   .  3  .\n    -1  0  1");
}

#[test]
fn walks_round_a_ring_double_with_each_move() {
    let steps = steps("walks a1 3 --board 3");
    assert_eq!(steps[3], "3 moves\n 3  8 8 8\n 2  8 0 8\n 1  8 8 8\n    a b c");
}

#[test]
fn the_round_trip_is_the_best_of_all_orders() {
    let board = Board::square(5);
    let home = Square::at(0, 0);
    let others = board.squares().skip(1).step_by(3).collect_vec();
    for pawns in others.into_iter().combinations(4).step_by(7) {
        let length = |order: Vec<&Square>| -> i64 {
            let stops = [&home].into_iter().chain(order).chain([&home]).tuple_windows();
            stops.map(|(&from, &to)| Distances::new(board, from, &[]).to(to).unwrap()).sum()
        };
        let best = pawns.iter().permutations(pawns.len()).map(length).min().unwrap();
        let names = pawns.iter().map(|pawn| pawn.name()).join(" ");
        let drawn = draw(&format!("subsets a1 {names} --board 5")).unwrap();
        assert!(drawn.starts_with(&format!("The shortest round trip takes {best} moves\n")));
    }
}

#[test]
fn a_trip_pays_only_for_squares_that_are_not_free() {
    // Round the ring of 3 x 3, by c2, a3 and b1, or by b3, c1 and a2.
    for (free, cost) in [("", 3), (" c2", 2), (" c2 b3 a2", 1), (" c2 a3 b1", 0)] {
        let drawn = draw(&format!("contract a1 c3{free} --board 3")).unwrap();
        assert!(drawn.starts_with(&format!("The cheapest trip from S to E pays {cost}\n")));
    }
}

#[test]
fn only_the_profile_attacks_the_next_column() {
    let steps = steps("profile a1 b1 --board 3x4");
    assert_eq!(steps[0], "Choosing column c\n 3  - - x .\n 2  - - x .\n 1  N N o .\n    a b c d");
    assert_eq!(steps[1], "Choosing column d\n 3  - - - o\n 2  - - - x\n 1  N N - o\n    a b c d");
}

#[test]
fn an_augmenting_path_adds_one_pair() {
    // Chapter 9 works this one by hand: a3 takes b1, and d2 moves on to b3.
    let steps = steps("augment");
    assert!(steps[0].ends_with("a pair of the matching: d2-b1 b2-d1 c1-a2 a1-c2"), "{}", steps[0]);
    assert!(steps[1].ends_with("becomes a pair: a3-b1 d2-b3"), "{}", steps[1]);
    assert!(steps[2].ends_with("matching: a3-b1 b2-d1 c1-a2 a1-c2 d2-b3"), "{}", steps[2]);
}

#[test]
fn growth_is_the_same_on_any_board_and_shows_every_knight() {
    for count in 1..=36 {
        let drawn = draw(&format!("growth {count}")).unwrap();
        let (title, rest) = drawn.split_once('\n').unwrap();
        assert!(draw(&format!("growth {count} --board 26")).unwrap().starts_with(title));

        let (grid, _legend) = rest.split_once("\n\n").unwrap();
        let rows = grid.lines().rev().skip(1);
        let cells = rows.flat_map(|row| row.split_whitespace().skip(1));
        let shown = cells.filter(|&cell| cell != ".").count();
        assert_eq!(title, format!("Knights: {count} placed, and {shown} in the end"));
    }
}

#[test]
fn both_bases_of_a_lattice_reach_the_same_squares() {
    let steps = steps("lattice 3 1 1 2 --board 13");
    let squares = |step: &str| step.split_once('\n').unwrap().1.replace(['u', 'v', 'w'], "x");
    // (3, 1) less three times (1, 2) is (0, -5).
    assert!(steps[1].starts_with("v = (1, 2) and w = (0, 5)\n"));
    assert_eq!(squares(&steps[0]), squares(&steps[1]));
}
