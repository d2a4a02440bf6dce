//! What the terminal shows.

use crate::out::{errln, to_stderr};
use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use judge_kit::printable::escape;
use judge_kit::referee::{Outcome, Verdict};
use std::collections::BTreeSet;
use std::sync::Mutex;

/// How many columns a line of ours should fit.
pub const TERMINAL_WIDTH: usize = 80;

const GREEN: Style = AnsiColor::Green.on_default();
const RED: Style = AnsiColor::Red.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();

/// The warnings of this run and of the one before it, of which `--watch` has many.
struct Warnings {
    now: BTreeSet<String>,
    before: BTreeSet<String>,
}

static WARNINGS: Mutex<Warnings> =
    Mutex::new(Warnings { now: BTreeSet::new(), before: BTreeSet::new() });

pub fn error(error: &anyhow::Error) {
    errln!("{RED}error:{RED:#} {}", printable(&format!("{error:#}")));
}

pub fn warning(message: &str) {
    if is_new(message) {
        errln!("{YELLOW}warning:{YELLOW:#} {}", printable(message));
    }
}

pub fn note(message: &str) {
    errln!("note: {}", printable(message));
}

/// A message that rustc has laid out and coloured. An error is shown however often it comes.
pub fn compiler(message: &str) {
    let is_warning = anstream::adapter::strip_str(message).to_string().starts_with("warning");
    if !is_warning || is_new(message) {
        to_stderr(format_args!("{message}"));
    }
}

/// Ends a run, and tells how many of its warnings were held back as the same as before.
pub fn end_run() -> usize {
    let mut warnings = WARNINGS.lock().unwrap();
    let repeats = warnings.now.intersection(&warnings.before).count();
    warnings.before = std::mem::take(&mut warnings.now);
    repeats
}

fn is_new(warning: &str) -> bool {
    let mut warnings = WARNINGS.lock().unwrap();
    warnings.now.insert(warning.into()) && !warnings.before.contains(warning)
}

pub fn printable(text: &str) -> String {
    text.trim_end().lines().map(escape).join("\n")
}

pub fn verdict(verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Ac => GREEN,
        _ if verdict.is_wrong() => RED,
        _ => YELLOW,
    };
    format!("{colour}{verdict:5}{colour:#}")
}

/// A case's line, with `name` padded to `width`.
pub fn case(name: &str, width: usize, outcome: &Outcome) -> String {
    let mut line = format!("{} {:width$}", verdict(outcome.verdict), escape(name));
    if !outcome.usage.time.is_zero() {
        line += &format!(" {:5} ms", outcome.usage.time.as_millis());
    }
    if let Some(memory_kb) = outcome.usage.memory_kb {
        line += &format!(" {:6.1} MB", memory_kb as f64 / 1024.0);
    }
    line.trim_end().into()
}

/// "1 sample" or "2 samples".
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A report, indented, with its expected lines in green and its wrong ones in red.
pub fn details(report: &str) -> String {
    let paint = |line: &str| {
        let colour = match line.get(..2) {
            Some("- ") => GREEN,
            Some("+ ") => RED,
            _ => Style::new(),
        };
        format!("      {colour}{line}{colour:#}")
    };
    report.lines().map(paint).join("\n")
}
