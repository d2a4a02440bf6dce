//! One case or more, of nine different squares.

mod common;

use judge_kit::strict::{Checked, Strict};
use std::collections::HashSet;

pub fn validate(input: &mut Strict) -> Checked {
    loop {
        let mut squares = HashSet::new();
        for _ in 0..9 {
            let square = input.line()?;
            common::two_letters(input, square, "12345678", "abcdefgh")?;
            input.require(squares.insert(square), "a square that is still free")?;
        }
        if input.takes("0") {
            return Ok(());
        }
    }
}
