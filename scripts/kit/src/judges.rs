//! The table of judges, and a project's changes to it.

use crate::check::Check;
use crate::quantity::MOST_MEGABYTES;
use crate::version::Version;
use crate::{spelling, text};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Deserializer, de};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "u16")]
pub enum Edition {
    E2015 = 2015,
    E2018 = 2018,
    E2021 = 2021,
    E2024 = 2024,
}

impl TryFrom<u16> for Edition {
    type Error = anyhow::Error;
    fn try_from(year: u16) -> Result<Self> {
        let all = [Self::E2015, Self::E2018, Self::E2021, Self::E2024];
        let edition = all.into_iter().find(|&edition| edition as u16 == year);
        edition.context("expected edition 2015, 2018, 2021 or 2024")
    }
}

impl FromStr for Edition {
    type Err = anyhow::Error;
    fn from_str(year: &str) -> Result<Self> {
        year.parse().unwrap_or(0).try_into()
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", *self as u16)
    }
}

/// How one judge builds and runs Rust: a row of `judges.toml`, which describes the fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    #[serde(skip)]
    pub name: String,
    #[serde(deserialize_with = "parsed")]
    pub rustc: Option<Version>,
    pub editions: Vec<Edition>,
    pub crates: BTreeMap<String, String>,
    pub features: BTreeMap<String, Vec<String>>,
    pub cfg: Vec<String>,
    pub windows: bool,
    pub limit: Option<usize>,
    pub memory_limit: Option<u64>,
    pub stack_limit: Option<u64>,
    pub hosts: Vec<String>,
    #[serde(deserialize_with = "parsed")]
    pub compare: Option<Check>,
    pub template: Option<PathBuf>,
    pub by_letter: bool,
    pub takes_rust: Option<bool>,
}

fn parsed<'a, D: Deserializer<'a>, T: FromStr<Err = anyhow::Error>>(
    value: D,
) -> Result<Option<T>, D::Error> {
    String::deserialize(value)?.parse().map(Some).map_err(de::Error::custom)
}

/// The judge of a solution that is for no site.
pub const LOCAL: &str = "local";

/// The row whose keys go to every judge that the user's file does not give them for.
const EVERY_JUDGE: &str = "*";

pub struct Judges(Vec<Judge>);

impl Judges {
    /// The built-in table, changed by the nearest `judges.toml` in `folder` or above it.
    pub fn load(folder: &Path) -> Result<Judges> {
        let mut rows: BTreeMap<String, toml::Table> = toml::from_str(include_str!("judges.toml"))?;
        let file =
            folder.ancestors().map(|dir| dir.join("judges.toml")).find(|file| file.is_file());
        if let Some(file) = &file {
            let (changes, place) = (text::read_string(file)?, || file.display().to_string());
            // The typed parse is the one whose errors carry a line.
            toml::from_str::<BTreeMap<String, Judge>>(&changes).with_context(place)?;
            let mut changes: BTreeMap<String, toml::Table> = toml::from_str(&changes)?;
            let shared = changes.remove(EVERY_JUDGE).unwrap_or_default();
            rows.values_mut().for_each(|row| row.extend(shared.clone()));
            for (name, row) in changes {
                let plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
                ensure!(name.chars().all(plain), "{}: {name:?} is not a plain name", place());
                rows.entry(name.to_lowercase()).or_insert_with(|| shared.clone()).extend(row);
            }
        }
        let mut judges = Vec::new();
        for (name, row) in rows {
            let mut judge = Judge { name, ..row.try_into()? };
            for limit in judge.memory_limit.iter().chain(&judge.stack_limit) {
                let (name, fits) = (&judge.name, (1..=MOST_MEGABYTES).contains(limit));
                ensure!(fits, "judges.toml: [{name}]: a limit is from 1 to {MOST_MEGABYTES} MB");
            }
            if let (Some(file), Some(template)) = (&file, &mut judge.template) {
                *template = file.with_file_name(&template);
            }
            judges.push(judge);
        }
        Ok(Judges(judges))
    }

    pub fn all(&self) -> &[Judge] {
        &self.0
    }

    pub fn named(&self, name: &str) -> Result<&Judge> {
        if let Some(judge) = self.0.iter().find(|judge| judge.name.eq_ignore_ascii_case(name)) {
            return Ok(judge);
        }
        let names: Vec<&str> = self.0.iter().map(|judge| judge.name.as_str()).collect();
        Err(spelling::unknown("judge", name, &names))
    }

    pub fn at_host(&self, host: &str) -> Option<&Judge> {
        let owns = |known: &String| host == known || host.ends_with(&format!(".{known}"));
        self.0.iter().find(|judge| judge.hosts.iter().any(owns))
    }
}
