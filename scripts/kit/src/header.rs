//! The values in a solution's header.

use crate::compare::Comparison;
use crate::judges::{Judge, Judges};
use crate::rules::Rules;
use crate::settings::Settings;
use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::time::Duration;

pub const MOST_SECONDS: u64 = 3600;
pub const MOST_MEGABYTES: u64 = 65_536;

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

/// A number times its unit. The first unit is the default.
fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = &text[number.len()..];
    let (_, scale) =
        units.iter().find(|(name, _)| unit.is_empty() || unit.eq_ignore_ascii_case(name))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}

pub fn parse_time(text: &str) -> Result<Duration> {
    let units = [("s", 1.0), ("sec", 1.0), ("second", 1.0), ("seconds", 1.0), ("ms", 0.001)];
    let seconds =
        quantity(text, &units).filter(|seconds| (0.001..=MOST_SECONDS as f64).contains(seconds));
    let error = || format!("expected a time from 1 ms to 3600 s, such as `1.5 s`, found {text:?}");
    seconds.map(Duration::from_secs_f64).with_context(error)
}

pub fn parse_megabytes(text: &str) -> Result<u64> {
    let units = [("mb", 1.0), ("mib", 1.0), ("gb", 1024.0), ("gib", 1024.0)];
    let size = quantity(text, &units).filter(|size| (1.0..=MOST_MEGABYTES as f64).contains(size));
    let error = || format!("expected a size from 1 MB to 64 GB, such as `256 MB`, found {text:?}");
    size.map(|size| size as u64).with_context(error)
}
