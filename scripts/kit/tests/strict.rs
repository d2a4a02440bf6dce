//! What a validator's reader allows, and how it refuses the rest.

use judge_kit::strict::{Checked, Strict};
use pretty_assertions::assert_eq;

fn pairs(input: &mut Strict) -> Checked {
    let count = input.int(1..=3)?;
    input.table(count, 2, -5..=5)?;
    Ok(())
}

#[test]
fn only_the_exact_format_passes() {
    assert_eq!(Strict::check("2\n0 -5\n5 1\n", pairs), Ok(()));
    for (input, reason) in [
        ("", "line 1: expected another line"),
        ("1\n0 0", "line 2: expected a line end"),
        ("1\n0 0\n\n", "line 3: expected the end of the input"),
        ("1\n0  0\n", "line 2: expected words with one space between them"),
        ("1 \n0 0\n", "line 1: expected words with one space between them"),
        ("1 0 0\n", "line 1: expected 1 on this line"),
        ("1\n0 0 0\n", "line 2: expected 2 on this line"),
        ("1\n0 6\n", "line 2: expected a number in -5..=5, found 6"),
        ("01\n0 0\n", "line 1: expected a number in 1..=3, found 01"),
        ("1\n-0 +1\n", "line 2: expected a number in -5..=5, found -0"),
    ] {
        assert_eq!(Strict::check(input, pairs), Err(reason.into()));
    }
}

#[test]
fn a_grid_has_its_width_and_its_letters() {
    let check = |input| Strict::check(input, |input| input.grid(1, 2, ".#").map(|_| ()));
    assert_eq!(check(".#\n"), Ok(()));
    for input in [".\n", ".#.\n", ".x\n", ".#\r\n"] {
        assert_eq!(check(input), Err("line 1: expected 2 letters from \".#\"".into()));
    }
}
