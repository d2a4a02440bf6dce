//! A changed solution.

use crate::integers::Narrowing;
use std::ops::Range;

pub struct Mutant {
    /// What was changed, and where.
    pub change: String,
    pub source: String,
    /// A change to the `knights` crate that goes with it.
    pub library: Option<Narrowing>,
}

impl Mutant {
    pub fn new(change: String, source: String) -> Mutant {
        Mutant { change, source, library: None }
    }

    pub fn replacing(source: &str, bytes: Range<usize>, new: &str) -> Mutant {
        let (before, old, after) =
            (&source[..bytes.start], &source[bytes.clone()], &source[bytes.end..]);
        let changed = [before, new, after].concat();
        let line = before.matches('\n').count();
        let text = changed.lines().nth(line).unwrap_or_default().trim();
        Mutant::new(format!("line {}, {new} for {old}: {text}", line + 1), changed)
    }
}

/// The mutants of one type or constant, from the smallest replacement to the largest.
pub type Series = Vec<Mutant>;
