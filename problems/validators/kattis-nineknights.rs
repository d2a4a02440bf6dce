//! Any 5 x 5 board.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    input.grid(5, 5, "k.")?;
    Ok(())
}
