//! The table of judges, and a project's changes to it.

use crate::check::Check;
use crate::layers::Rules;
use crate::quantity::MOST_MEGABYTES;
use crate::text;
use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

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

/// The rest of a judge's row in `judges.toml`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setup {
    pub cfg: Vec<String>,
    pub windows: bool,
    pub features: BTreeMap<String, Vec<String>>,
    pub compare: Option<String>,
    pub template: Option<PathBuf>,
    /// Its usual limit in MB, for a problem that names none.
    pub memory_limit: Option<u64>,
    pub by_letter: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Row {
    rustc: Option<String>,
    editions: Vec<Edition>,
    crates: BTreeMap<String, String>,
    limit: Option<usize>,
    hosts: Vec<String>,
    takes_rust: Option<bool>,
    cfg: Vec<String>,
    windows: bool,
    features: BTreeMap<String, Vec<String>>,
    compare: Option<String>,
    template: Option<PathBuf>,
    memory_limit: Option<u64>,
    by_letter: bool,
}

/// The row whose keys go to every judge that the user's file does not give them for.
const EVERY_JUDGE: &str = "*";

pub struct Judges {
    judges: Vec<Judge>,
    setups: BTreeMap<String, Setup>,
}

impl Judges {
    /// The built-in table, changed by the nearest `judges.toml` in `folder` or above it.
    pub fn load(folder: &Path) -> Result<Judges> {
        let mut rows: BTreeMap<String, toml::Table> = toml::from_str(include_str!("judges.toml"))?;
        let file =
            folder.ancestors().map(|dir| dir.join("judges.toml")).find(|file| file.is_file());
        if let Some(file) = &file {
            let (changes, place) = (text::read_string(file)?, || file.display().to_string());
            // The typed parse is the one whose errors carry a line.
            toml::from_str::<BTreeMap<String, Row>>(&changes).with_context(place)?;
            let mut changes: BTreeMap<String, toml::Table> = toml::from_str(&changes)?;
            let shared = changes.remove(EVERY_JUDGE).unwrap_or_default();
            rows.values_mut().for_each(|row| row.extend(shared.clone()));
            for (name, row) in changes {
                let plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
                ensure!(name.chars().all(plain), "{}: {name:?} is not a plain name", place());
                rows.entry(name.to_lowercase()).or_insert_with(|| shared.clone()).extend(row);
            }
        }
        let mut table = Judges { judges: Vec::new(), setups: BTreeMap::new() };
        for (name, row) in rows {
            let row: Row = row.try_into()?;
            let Row { rustc, editions, crates, limit, hosts, takes_rust, .. } = row;
            let Row { cfg, windows, features, compare, template, memory_limit, by_letter, .. } =
                row;
            ensure!(
                memory_limit.is_none_or(|limit| (1..=MOST_MEGABYTES).contains(&limit)),
                "judges.toml: [{name}]: memory-limit is from 1 to {MOST_MEGABYTES} MB"
            );
            if let Some(compare) = &compare {
                compare.parse::<Check>().with_context(|| format!("judges.toml: [{name}]"))?;
            }
            let template = file.as_ref().zip(template).map(|(file, to)| file.with_file_name(to));
            table.setups.insert(
                name.clone(),
                Setup { cfg, windows, features, compare, template, memory_limit, by_letter },
            );
            table.judges.push(Judge { name, rustc, editions, crates, limit, hosts, takes_rust });
        }
        Ok(table)
    }

    pub fn setup(&self, judge: &Judge) -> Setup {
        self.setups.get(&judge.name).cloned().unwrap_or_default()
    }

    /// The rules that hold on this judge unless a problem says otherwise.
    pub fn usual_rules(&self, judge: Option<&Judge>) -> Rules {
        let memory_limit_mb = judge.and_then(|judge| self.setup(judge).memory_limit);
        Rules { memory_limit_mb, ..Rules::default() }
    }

    pub fn all(&self) -> &[Judge] {
        &self.judges
    }

    /// The judge that an address belongs to.
    pub fn at_url(&self, url: &str) -> Option<&Judge> {
        self.at_host(&url.split_once("://")?.1.split(['/', '?', '#']).next()?.to_lowercase())
    }

    pub fn named(&self, name: &str) -> Result<&Judge> {
        if let Some(judge) = self.judges.iter().find(|judge| judge.name.eq_ignore_ascii_case(name))
        {
            return Ok(judge);
        }
        let names: Vec<&str> = self.judges.iter().map(|judge| judge.name.as_str()).collect();
        Err(text::unknown("judge", name, &names))
    }

    pub fn at_host(&self, host: &str) -> Option<&Judge> {
        let owns = |known: &String| host == known || host.ends_with(&format!(".{known}"));
        self.judges.iter().find(|judge| judge.hosts.iter().any(owns))
    }
}
