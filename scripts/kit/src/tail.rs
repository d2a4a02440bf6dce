//! The end of what a program said, for a report.

use crate::printable::{WIDTH, excerpt, wide_excerpt};
use itertools::Itertools;

/// What the first line of a panic has.
pub const PANIC: &str = " panicked at ";
/// How many lines are shown from before a panic.
const BEFORE_A_PANIC: usize = 5;
/// How much of a panic's message is shown. Its cause often comes last.
const PANIC_LINES: usize = 20;
pub const PANIC_WIDTH: usize = 2000;

/// The panic and what led up to it, or else the last lines of stderr.
pub fn last_words(errors: &str, most: usize) -> String {
    let lines =
        errors.lines().filter(|line| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE"));
    let lines = lines.collect_vec();
    match lines.iter().rposition(|line| line.contains(PANIC)) {
        _ if lines.is_empty() => String::new(),
        Some(panic) => {
            let cut = panic.saturating_sub(BEFORE_A_PANIC);
            let (before, text) = (panic - cut, lines[cut..].join("\n"));
            let width_of = |number| if number < before { WIDTH } else { PANIC_WIDTH };
            let most = before + most.max(PANIC_LINES);
            wide_excerpt(&after_cut("stderr", cut), text.as_bytes(), most, width_of)
        }
        None => ending("stderr", &lines, most),
    }
}

pub fn ending(title: &str, lines: &[&str], most: usize) -> String {
    let cut = lines.len().saturating_sub(most);
    excerpt(&after_cut(title, cut), lines[cut..].join("\n").as_bytes(), most)
}

fn after_cut(title: &str, cut: usize) -> String {
    if cut == 0 { title.into() } else { format!("{title}, after {cut} lines cut") }
}
