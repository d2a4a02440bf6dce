//! What the terminal shows. anstream drops the colours where there is no terminal, or NO_COLOR.

use anstream::eprintln;
use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use judge_kit::referee::{Outcome, Verdict};
use judge_kit::text::escape;
use std::env;
use std::path::Path;

const GREEN: Style = AnsiColor::Green.on_default();
const RED: Style = AnsiColor::Red.on_default();
const YELLOW: Style = AnsiColor::Yellow.on_default();

pub fn error(error: &anyhow::Error) {
    eprintln!("{RED}error:{RED:#} {}", printable(&format!("{error:#}")));
}

pub fn warning(message: &str) {
    eprintln!("{YELLOW}warning:{YELLOW:#} {}", printable(message));
}

pub fn note(message: &str) {
    eprintln!("note: {}", printable(message));
}

pub fn printable(text: &str) -> String {
    text.trim_end().lines().map(escape).join("\n")
}

/// A path as the user would type it from here.
pub fn path(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    escape(&path.strip_prefix(here).unwrap_or(path).to_string_lossy())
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
