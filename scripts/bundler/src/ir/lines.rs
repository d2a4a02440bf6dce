//! Where in a bundle each instruction comes from, by the debug information in its IR.

use std::collections::{HashMap, HashSet};

/// Both count from 1. The column is in bytes, and is 0 if it is not known.
#[derive(Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Position {
    /// Its byte in `text`. With no column, that is the line's first word.
    pub fn offset_in(self, text: &str) -> usize {
        let above = text.split_inclusive('\n').take(self.line.saturating_sub(1));
        let start: usize = above.map(str::len).sum();
        match self.column {
            0 => text.len() - text[start..].trim_start().len(),
            column => start + column - 1,
        }
    }
}

/// The entries of debug information, by their names such as `!12`.
pub struct Lines<'a>(HashMap<&'a str, &'a str>);

impl<'a> Lines<'a> {
    pub fn of(ir: &'a str) -> Lines<'a> {
        let entries = ir.lines().filter(|line| line.starts_with('!'));
        Lines(entries.filter_map(|line| line.split_once(" = ")).collect())
    }

    /// The source position of an instruction, or of a whole definition. `None` if it is not in
    /// main.rs.
    pub fn position(&self, instruction: &str) -> Option<Position> {
        self.position_of_entry(self.entry(instruction, "!dbg ")?)
    }

    /// The lines of main.rs that some instruction comes from.
    pub fn with_code(&self) -> HashSet<usize> {
        let locations = self.0.values().filter(|entry| entry.contains("!DILocation("));
        locations.filter_map(|entry| Some(self.position_of_entry(entry)?.line)).collect()
    }

    fn position_of_entry(&self, entry: &str) -> Option<Position> {
        let file = self.entry(entry, " file: ").or_else(|| {
            let scope = self.entry(entry, "scope: ")?;
            self.entry(scope, " file: ")
        });
        if !file?.contains("filename: \"main.rs\"") {
            return self.position_of_entry(self.entry(entry, "inlinedAt: ")?);
        }
        let number = |key| field(entry, key)?.parse().ok();
        Some(Position { line: number("line: ")?, column: number("column: ").unwrap_or(0) })
    }

    /// The entry that `text` names after `key`.
    fn entry(&self, text: &str, key: &str) -> Option<&'a str> {
        self.0.get(field(text, key)?).copied()
    }
}

fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.split_once(key)?.1.split([',', ')', ' ', '\n']).next()
}
