//! The hint for a failing solution that reads both with proconio and with std.

use crate::find::Problem;
use crate::report;
use judge_kit::text;

const HINT: &str = "proconio's `input!` takes all of the input, and leaves none for `stdin()`.
Read with only one of them. For a line with spaces, judge-io's `input!` has `Line`:
`use judge_io::{input, marker::Line};` and then `input! { name: Line }`";

pub fn give(problem: &Problem) {
    let Ok(source) = text::read_string(&problem.source) else { return };
    let reads_with_both = source.contains("input!") && source.contains("stdin()");
    // As in `LineSource::new(stdin().lock())`, where proconio is the only reader.
    let passes_stdin_on = source.contains("Source::");
    let has_proconio = || judge_bundler::crates_named_in(&problem.source).contains("proconio");
    if reads_with_both && !passes_stdin_on && has_proconio() {
        report::note(HINT);
    }
}
