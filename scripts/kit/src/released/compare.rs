//! The comparisons that a [`Header`](crate::header::Header) can hold.

use crate::check::{Check, Helper, Letters};
use anyhow::{Result, bail};
use std::path::PathBuf;
use std::str::FromStr;

/// [`Check`] has these and more.
#[derive(Clone, Debug, PartialEq)]
pub enum Comparison {
    Lines,
    Tokens,
    Exact,
    /// Tokens, with an absolute or relative tolerance.
    Float(f64),
    /// The package's `checkers/ID.rs`.
    Checker,
    Testlib(PathBuf),
    Kattis(PathBuf),
}

impl FromStr for Comparison {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Self> {
        text.parse::<Check>()?.try_into()
    }
}

impl From<Comparison> for Check {
    fn from(comparison: Comparison) -> Check {
        let command = |path: PathBuf| path.to_string_lossy().into_owned();
        match comparison {
            Comparison::Lines => Check::Lines(Letters::AsTheyAre),
            Comparison::Tokens => Check::Tokens(Letters::AsTheyAre),
            Comparison::Exact => Check::Exact,
            Comparison::Float(error) => Check::Float { absolute: error, relative: error },
            Comparison::Checker => Check::Program(Helper::Rust),
            Comparison::Testlib(path) => Check::Program(Helper::Testlib(command(path))),
            Comparison::Kattis(path) => Check::Program(Helper::Kattis(command(path))),
        }
    }
}

impl TryFrom<Check> for Comparison {
    type Error = anyhow::Error;
    fn try_from(check: Check) -> Result<Comparison> {
        Ok(match check {
            Check::Lines(Letters::AsTheyAre) => Self::Lines,
            Check::Tokens(Letters::AsTheyAre) => Self::Tokens,
            Check::Exact => Self::Exact,
            Check::Float { absolute, relative } if absolute == relative => Self::Float(absolute),
            Check::Program(Helper::Rust) => Self::Checker,
            Check::Program(Helper::Testlib(command)) => Self::Testlib(command.into()),
            Check::Program(Helper::Kattis(command)) => Self::Kattis(command.into()),
            _ => bail!("a `Comparison` cannot hold {check:?}; use `rules::Check`"),
        })
    }
}
