//! What counts as a right output. Each comparison has its name here, and picks its test.

use crate::difference::{self, Difference, by_lines, by_tidied_lines, by_tokens, within};
use crate::spelling::did_you_mean;
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Check {
    Lines(Letters),
    /// Lines without the blanks at either end, as CPH compares.
    Trimmed,
    /// The words of each line that has any, as DMOJ compares.
    IgnoreBlanks,
    /// Lines, which have to end with a line break and no stray space, as on beecrowd.
    Presentation,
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

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Letters {
    AsTheyAre,
    AnyCase,
}

/// How a comparison is written. A last word in capitals stands for the rest of the text.
struct Form(&'static str, fn(&str) -> Result<Check>);

const FORMS: [Form; 14] = [
    Form("lines", |_| Ok(Check::Lines(Letters::AsTheyAre))),
    Form("tokens", |_| Ok(Check::Tokens(Letters::AsTheyAre))),
    Form("lines ignore-case", |_| Ok(Check::Lines(Letters::AnyCase))),
    Form("tokens ignore-case", |_| Ok(Check::Tokens(Letters::AnyCase))),
    Form("lines trimmed", |_| Ok(Check::Trimmed)),
    Form("lines ignore-blanks", |_| Ok(Check::IgnoreBlanks)),
    Form("presentation", |_| Ok(Check::Presentation)),
    Form("exact", |_| Ok(Check::Exact)),
    Form("any", |_| Ok(Check::Any)),
    Form("float TOLERANCE", |text| {
        let error = text.parse().ok().filter(|error| (0.0..1.0).contains(error));
        let error = error.context("expected a tolerance below 1, as in `float 1e-6`")?;
        Ok(Check::Float { absolute: error, relative: error })
    }),
    Form("checker", |_| Ok(Check::Program(Helper::Rust))),
    Form("testlib PATH", |text| Ok(Check::Program(Helper::Testlib(command(text)?)))),
    Form("kattis PATH", |text| Ok(Check::Program(Helper::Kattis(command(text)?)))),
    Form("cph PATH", |text| Ok(Check::Program(Helper::Cph(command(text)?)))),
];

fn command(text: &str) -> Result<String> {
    if text.is_empty() { bail!("expected the checker's path") } else { Ok(text.into()) }
}

impl Check {
    /// Every way to write one, for a help text.
    pub fn forms() -> String {
        FORMS.iter().map(|form| form.0).join(", ")
    }

    pub(crate) fn ignores_case(&self) -> bool {
        matches!(self, Self::Lines(Letters::AnyCase) | Self::Tokens(Letters::AnyCase))
    }

    /// Where two texts with the same line ends differ, as far as this comparison cares.
    pub(crate) fn difference(&self, answer: &[u8], output: &[u8]) -> Option<Difference> {
        match *self {
            Self::Lines(Letters::AsTheyAre) | Self::Exact if answer == output => None,
            Self::Lines(Letters::AsTheyAre) | Self::Presentation => by_lines(answer, output, false),
            Self::Trimmed => by_tidied_lines(answer, output, difference::trimmed),
            Self::IgnoreBlanks => by_tidied_lines(answer, output, difference::squeezed),
            Self::Lines(Letters::AnyCase) => {
                by_lines(&answer.to_ascii_lowercase(), &output.to_ascii_lowercase(), false)
            }
            Self::Tokens(Letters::AsTheyAre) => by_tokens(answer, output, |a, b| a == b),
            Self::Tokens(Letters::AnyCase) => {
                by_tokens(answer, output, <[u8]>::eq_ignore_ascii_case)
            }
            Self::Exact => by_lines(answer, output, true),
            Self::Float { absolute, relative } => {
                by_tokens(answer, output, |a, b| within(absolute, relative, a, b))
            }
            Self::Any => None,
            Self::Program(_) => unreachable!("a checker is asked, not compared with"),
        }
    }
}

impl FromStr for Check {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Self> {
        let (first, rest) =
            text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        for Form(written, make) in FORMS {
            let takes_more = written.ends_with(char::is_uppercase);
            let is_it = if takes_more {
                written.split(' ').next() == Some(first)
            } else {
                written.split(' ').eq(text.split_whitespace())
            };
            if is_it {
                return make(rest.trim());
            }
        }
        let names = FORMS.iter().map(|form| form.0.trim_end_matches(char::is_uppercase).trim());
        bail!("expected {}, found {text:?}{}", Check::forms(), did_you_mean(text, names))
    }
}

/// A checker or an interactor. The text is its path or command, with any arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Helper {
    /// The package's `checkers/ID.rs` or `interactors/ID.rs`.
    Rust,
    Testlib(String),
    Kattis(String),
    /// A checker of the CPH editor extension.
    Cph(String),
}

impl Helper {
    /// Its path or command, if it has one.
    pub fn command_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Rust => None,
            Self::Testlib(command) | Self::Kattis(command) | Self::Cph(command) => Some(command),
        }
    }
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
