//! The real `draw` binary.

use pretty_assertions::assert_eq;
use std::process::Command;

fn draw(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draw"));
    let output = command.args(arguments.split(' ')).env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn distances_as_text() {
    // The sample of cses-3217.
    let expected =
        "Fewest moves from a4\n 4  N 3 2 5\n 3  3 4 1 2\n 2  2 1 4 3\n 1  5 2 3 2\n    a b c d\n";
    assert_eq!(draw("distance A4 --board 4").as_deref(), Ok(expected));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (arguments, reason) in [
        ("moves i9", "i9 is off the 8 x 8 board"),
        ("path a1 b2 --board 3", "there is no way from a1 to b2"),
        ("augment --board 2x3", "leaves no augmenting path"),
        ("tour --board 4", "has no tour"),
        ("tour --board 27", "expected sides from 1 to 26"),
    ] {
        assert!(draw(arguments).unwrap_err().contains(reason), "{arguments}");
    }
}

#[test]
fn a_game_has_coordinates_from_0() {
    // (0, 2) has one move, to a square with none. (1, 2) can go to (0, 0) or to (2, 0).
    let expected = "Grundy numbers; the mover loses on 0\n 1  0 0 2\n 0  0 0 1\n    0 1 2\n";
    assert_eq!(draw("grundy --board 2x3").as_deref(), Ok(expected));
}
