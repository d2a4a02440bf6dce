//! The `//! - key: value` list at the top of a solution.

use crate::compare::Comparison;
use crate::judges::{Judge, Judges};
use crate::text;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::Path;
use std::time::Duration;

pub const MOST_SECONDS: u64 = 3600;
pub const MOST_MEGABYTES: u64 = 65_536;

const KEYS: [&str; 8] = [
    "judge",
    "url",
    "technique",
    "complexity",
    "time-limit",
    "memory-limit",
    "output-limit",
    "compare",
];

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
            time_limit: Duration::from_secs(2),
            memory_limit_mb: 256,
            output_limit_mb: None,
            compare: Comparison::Lines,
        }
    }
}

impl Header {
    pub fn read(source: &Path, judges: &Judges) -> Result<Header> {
        let text = String::from_utf8_lossy(&text::read(source)?).into_owned();
        Header::parse(&text, judges)
            .map_err(|error| anyhow::anyhow!("{}:{error:#}", source.display()))
    }

    /// An error starts with its line number.
    pub fn parse(source: &str, judges: &Judges) -> Result<Header> {
        let lines = (1..).zip(source.lines().map(str::trim));
        let top = lines.take_while(|(_, line)| {
            line.is_empty() || line.starts_with("//") || line.starts_with("#!")
        });
        let docs =
            top.filter_map(|(number, line)| Some((number, line.strip_prefix("//!")?.trim())));
        let mut header = Header::default();
        let (mut seen, mut past_prose) = (Vec::new(), false);
        for (is_list, block) in &docs.chunk_by(|(_, line)| line.starts_with("- ")) {
            if !is_list {
                for (_, line) in block.filter(|(_, line)| !line.is_empty()) {
                    match line.strip_prefix("# ") {
                        Some(title) if header.title.is_none() => header.title = Some(title.into()),
                        _ => past_prose = true,
                    }
                }
                continue;
            }
            // A list further down belongs to the editorial, unless it looks like settings.
            let items = block.map(|(number, line)| (number, &line[2..])).collect_vec();
            let keys = items.iter().filter_map(|(_, item)| Some(item.split_once(':')?.0.trim()));
            let near = |key| KEYS.iter().any(|known| strsim::damerau_levenshtein(key, known) < 2);
            if !keys.into_iter().any(|key| !past_prose || near(key)) {
                continue;
            }
            for (number, item) in items {
                header.set(item, &mut seen, judges).with_context(|| number.to_string())?;
            }
        }
        Ok(header)
    }

    fn set(&mut self, item: &str, seen: &mut Vec<String>, judges: &Judges) -> Result<()> {
        let (key, value) = item.split_once(':').context("expected `- key: value`")?;
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        ensure!(!seen.contains(&key), "`{key}` is given twice");
        match key.as_str() {
            "judge" => self.judge = Some(judges.named(value)?.clone()),
            "url" => self.url = Some(value.trim_matches(['<', '>']).into()),
            "technique" => self.technique = Some(value.into()),
            "complexity" => self.complexity = Some(value.into()),
            "time-limit" => self.time_limit = parse_time(value)?,
            "memory-limit" => self.memory_limit_mb = parse_megabytes(value)?,
            "output-limit" => self.output_limit_mb = Some(parse_megabytes(value)?),
            "compare" => self.compare = value.parse()?,
            _ => return Err(text::unknown("key", &key, &KEYS)),
        }
        seen.push(key);
        Ok(())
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
