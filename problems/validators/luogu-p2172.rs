//! The sizes, the leap and the map.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [rows, cols, _, _] = input.ints([1..=50, 1..=50, 1..=10, 1..=10])?;
    input.grid(rows, cols, ".x")?;
    Ok(())
}
