//! The table of judges, and a project's changes to it.

use crate::text;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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

impl std::str::FromStr for Edition {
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

/// How one judge builds Rust. `judges.toml` describes the fields.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Judge {
    #[serde(skip)]
    pub name: String,
    pub rustc: Option<String>,
    pub editions: Vec<Edition>,
    pub crates: BTreeMap<String, String>,
    pub limit: Option<usize>,
    pub hosts: Vec<String>,
    pub takes_rust: Option<bool>,
}

pub struct Judges(Vec<Judge>);

impl Judges {
    /// The built-in table, changed by the nearest `judges.toml` in `folder` or above it.
    pub fn load(folder: &Path) -> Result<Judges> {
        let mut rows: BTreeMap<String, toml::Table> = toml::from_str(include_str!("judges.toml"))?;
        let file =
            folder.ancestors().map(|dir| dir.join("judges.toml")).find(|file| file.is_file());
        if let Some(file) = file {
            let (changes, place) = (text::read_string(&file)?, || file.display().to_string());
            // The typed parse is the one whose errors carry a line.
            toml::from_str::<BTreeMap<String, Judge>>(&changes).with_context(place)?;
            for (name, row) in toml::from_str::<BTreeMap<String, toml::Table>>(&changes)? {
                let plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
                ensure!(name.chars().all(plain), "{}: {name:?} is not a plain name", place());
                rows.entry(name.to_lowercase()).or_default().extend(row);
            }
        }
        let judges = rows.into_iter().map(|(name, row)| Ok(Judge { name, ..row.try_into()? }));
        Ok(Judges(judges.collect::<Result<_>>()?))
    }

    pub fn named(&self, name: &str) -> Result<&Judge> {
        if let Some(judge) = self.0.iter().find(|judge| judge.name.eq_ignore_ascii_case(name)) {
            return Ok(judge);
        }
        let names: Vec<&str> = self.0.iter().map(|judge| judge.name.as_str()).collect();
        Err(text::unknown("judge", name, &names))
    }

    pub fn at_host(&self, host: &str) -> Option<&Judge> {
        let owns = |known: &String| host == known || host.ends_with(&format!(".{known}"));
        self.0.iter().find(|judge| judge.hosts.iter().any(owns))
    }
}
