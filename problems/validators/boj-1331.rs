//! Any 36 squares, in capitals.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..36 {
        let square = input.line()?;
        common::two_letters(input, square, "ABCDEF", "123456")?;
    }
    Ok(())
}
