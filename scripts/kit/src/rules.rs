//! How a problem is judged: its limits, where its input and output go, and how an answer is verified.

use crate::text::did_you_mean;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::str::FromStr;
use std::time::Duration;

/// What one source, such as a header or the command line, says. [`Rules::or`] layers them.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// Without it, the limit follows from the size of the answer.
    pub output_limit_mb: Option<u64>,
    pub check: Option<Check>,
    /// The file that the solution reads in place of stdin.
    pub input: Option<String>,
    /// The file that the solution writes in place of stdout.
    pub output: Option<String>,
    pub interactor: Option<Helper>,
}

impl Rules {
    /// These rules, and `weaker`'s where these are silent.
    pub fn or(self, weaker: Rules) -> Rules {
        Rules {
            time_limit: self.time_limit.or(weaker.time_limit),
            memory_limit_mb: self.memory_limit_mb.or(weaker.memory_limit_mb),
            output_limit_mb: self.output_limit_mb.or(weaker.output_limit_mb),
            check: self.check.or(weaker.check),
            input: self.input.or(weaker.input),
            output: self.output.or(weaker.output),
            interactor: self.interactor.or(weaker.interactor),
        }
    }

    pub fn time(&self) -> Duration {
        self.time_limit.unwrap_or(Duration::from_secs(2))
    }

    pub fn memory_mb(&self) -> u64 {
        self.memory_limit_mb.unwrap_or(256)
    }

    pub fn check(&self) -> Check {
        self.check.clone().unwrap_or(Check::Lines(Letters::AsTheyAre))
    }

    pub fn needs_answer(&self) -> bool {
        self.interactor.is_none() && !matches!(self.check(), Check::Any | Check::Program(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Check {
    Lines(Letters),
    Tokens(Letters),
    Exact,
    /// Tokens, with numbers equal if they are within either tolerance.
    Float {
        absolute: f64,
        relative: f64,
    },
    /// Any output will do.
    Any,
    Program(Helper),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Letters {
    AsTheyAre,
    AnyCase,
}

impl Check {
    pub(crate) fn ignores_case(&self) -> bool {
        matches!(self, Self::Lines(Letters::AnyCase) | Self::Tokens(Letters::AnyCase))
    }
}

impl FromStr for Check {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.split_whitespace().collect_vec()[..] {
            ["lines"] => Self::Lines(Letters::AsTheyAre),
            ["lines", "ignore-case"] => Self::Lines(Letters::AnyCase),
            ["tokens"] => Self::Tokens(Letters::AsTheyAre),
            ["tokens", "ignore-case"] => Self::Tokens(Letters::AnyCase),
            ["exact"] => Self::Exact,
            ["any"] => Self::Any,
            ["checker"] => Self::Program(Helper::Rust),
            ["float", ref tolerance @ ..] => {
                let error =
                    tolerance.join(" ").parse().ok().filter(|value| (0.0..1.0).contains(value));
                let error = error.context("expected a tolerance below 1, as in `float 1e-6`")?;
                Self::Float { absolute: error, relative: error }
            }
            ["testlib" | "kattis", _, ..] => Self::Program(text.parse()?),
            _ => bail!(
                "expected lines, tokens, either with ignore-case, exact, any, float TOLERANCE, \
                 checker, testlib PATH or kattis PATH, found {text:?}{}",
                did_you_mean(
                    text,
                    ["lines", "tokens", "exact", "float", "checker", "tokens ignore-case"]
                )
            ),
        })
    }
}

/// A checker or an interactor. The text is its path or command, with any arguments.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Helper {
    /// The package's `checkers/ID.rs` or `interactors/ID.rs`.
    Rust,
    Testlib(String),
    Kattis(String),
}

impl FromStr for Helper {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Self> {
        Ok(match text.trim().split_once(char::is_whitespace) {
            None if text.trim() == "rust" => Self::Rust,
            Some(("testlib", command)) => Self::Testlib(command.trim().into()),
            Some(("kattis", command)) => Self::Kattis(command.trim().into()),
            _ => bail!("expected rust, testlib PATH or kattis PATH, found {text:?}"),
        })
    }
}
