//! The end of what a program said, for a report.

use crate::printable::excerpt;
use itertools::Itertools;

/// How many lines are shown from before a panic.
const BEFORE_A_PANIC: usize = 5;

/// The panic and what led up to it, or else the last lines of stderr.
pub fn last_words(errors: &str, most: usize) -> String {
    let lines =
        errors.lines().filter(|line| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE"));
    let lines = lines.collect_vec();
    match lines.iter().rposition(|line| line.contains(" panicked at ")) {
        _ if lines.is_empty() => String::new(),
        Some(panic) => {
            let cut = panic.saturating_sub(BEFORE_A_PANIC);
            excerpt(
                &after_cut("stderr", cut),
                lines[cut..].join("\n").as_bytes(),
                panic - cut + most,
            )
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
