//! Times and sizes as people write them.

use anyhow::{Context, Result};
use std::time::Duration;

pub const MOST_SECONDS: u64 = 3600;
pub const MOST_MEGABYTES: u64 = 65_536;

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
