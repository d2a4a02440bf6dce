//! Any tour from the top-left corner, numbered from 0.

mod tour;

const NONE: &str = "Solution does not exist";

pub fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    if answer.contains(NONE) {
        return if output.trim_end() == NONE { Ok(()) } else { Err(format!("expected {NONE:?}")) };
    }
    let side = input.trim_matches(|letter: char| !letter.is_ascii_digit()).parse();
    tour::check(output, side.expect("the input is a side"), 0, (0, 0))
}
