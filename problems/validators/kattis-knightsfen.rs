//! Every line of a board has five letters, even if the last is the space.

mod common;

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    for _ in 0..input.int(common::ANY_COUNT)? {
        let grid = input.grid(5, 5, "01 ")?;
        let counts = ['0', '1'].map(|colour| common::find(&grid, colour).len());
        input.require(counts == [12, 12], "twelve knights of each colour")?;
    }
    Ok(())
}
