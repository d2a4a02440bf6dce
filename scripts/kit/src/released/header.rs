//! The plain values in a solution's header.

pub use crate::quantity::{MOST_MEGABYTES, MOST_SECONDS, parse_megabytes, parse_time};

use super::compare::Comparison;
use crate::judges::{Judge, Judges};
use crate::layers::Rules;
use crate::settings::Settings;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::time::Duration;

/// The plain part of [`Settings`], with the defaults filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub title: Option<String>,
    pub judge: Option<Judge>,
    pub url: Option<String>,
    pub technique: Option<String>,
    pub complexity: Option<String>,
    pub time_limit: Duration,
    pub memory_limit_mb: u64,
    /// Without it, the limit follows from the size of the answer.
    pub output_limit_mb: Option<u64>,
    pub compare: Comparison,
}

impl Default for Header {
    fn default() -> Self {
        Header {
            title: None,
            judge: None,
            url: None,
            technique: None,
            complexity: None,
            time_limit: Rules::default().time(),
            memory_limit_mb: Rules::default().memory_mb(),
            output_limit_mb: None,
            compare: Comparison::Lines,
        }
    }
}

impl Header {
    pub fn read(source: &Path, judges: &Judges) -> Result<Header> {
        Settings::read(source, judges)?.try_into().with_context(|| source.display().to_string())
    }

    /// An error in the header starts with its line number.
    pub fn parse(source: &str, judges: &Judges) -> Result<Header> {
        Settings::parse(source, judges)?.try_into()
    }
}

/// Fails on a rule that a `Header` cannot hold, since dropping it could pass a wrong solution.
impl TryFrom<Settings> for Header {
    type Error = anyhow::Error;
    fn try_from(settings: Settings) -> Result<Header> {
        let Settings { title, judge, url, technique, complexity, rules, .. } = settings;
        ensure!(
            rules.input.is_none() && rules.output.is_none() && rules.interactor.is_none(),
            "a `Header` cannot hold `input`, `output` or `interactor`; use `Settings`"
        );
        Ok(Header {
            title,
            judge,
            url,
            technique,
            complexity,
            time_limit: rules.time(),
            memory_limit_mb: rules.memory_mb(),
            output_limit_mb: rules.output_limit_mb,
            compare: rules.check().try_into()?,
        })
    }
}

impl From<Header> for Rules {
    fn from(header: Header) -> Rules {
        Rules {
            time_limit: Some(header.time_limit),
            memory_limit_mb: Some(header.memory_limit_mb),
            output_limit_mb: header.output_limit_mb,
            check: Some(header.compare.into()),
            ..Rules::default()
        }
    }
}
