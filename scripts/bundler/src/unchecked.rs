//! The checks that are off because the compiler is one that this tool does not know.

use itertools::Itertools;
use judge_kit::version::Version;
use std::{error, fmt};

#[derive(Clone, Copy, Debug)]
pub enum Unchecked {
    /// The whole comparison with Cargo's build.
    Everything,
    Editions,
    Printing,
    StdVersion,
}

impl fmt::Display for Unchecked {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Unchecked::Everything => "that it is the program that Cargo builds",
            Unchecked::Editions => "that it means the same under the judge's edition",
            Unchecked::Printing => "that it prints in one way only",
            Unchecked::StdVersion => "that the judge's std has all that it calls",
        })
    }
}

impl error::Error for Unchecked {}

/// One line for all of them.
pub fn warning(checks: &[Unchecked], rustc: Version) -> Option<String> {
    if checks.is_empty() {
        return None;
    }
    Some(format!(
        "it was not checked {}: this `judge` does not know Rust {rustc} well enough, and a newer one may",
        checks.iter().join(", nor ")
    ))
}
