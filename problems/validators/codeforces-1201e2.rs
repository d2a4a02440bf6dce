//! A case is the two lines that the solution reads, and may end with the opponent's style.

use judge_kit::strict::{Checked, Strict};

pub fn validate(input: &mut Strict) -> Checked {
    let [rows, cols] = input.ints([6..=1000, 6..=1000])?;
    input.require(rows % 2 == 0 && cols % 2 == 0, "even sides")?;
    let [x1, y1, x2, y2] = input.ints([1..=rows, 1..=cols, 1..=rows, 1..=cols])?;
    input.require((x1, y1) != (x2, y2), "the knights on different squares")?;
    let is_on_goal = (x1, y1) == (rows / 2, cols / 2) || (x2, y2) == (rows / 2 + 1, cols / 2);
    input.require(!is_on_goal, "neither knight on its own goal")?;
    if input.is_done() {
        return Ok(());
    }
    let style = input.line()?;
    input.require(style == "best" || style == "rash", "`best` or `rash`")
}
