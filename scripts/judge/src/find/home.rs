//! What the problems of one workspace or folder share.

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::judges::Judges;
use judge_kit::text;
use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub struct Home {
    pub root: PathBuf,
    /// Where the tool keeps what it makes.
    pub target: PathBuf,
    pub judges: Judges,
    listings: Mutex<HashMap<PathBuf, Arc<[String]>>>,
}

/// The tool's folder in the user's cache.
pub fn user_cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder for this user")?.join("judge"))
}

impl Home {
    pub fn new(root: &Path, target: PathBuf) -> Result<Arc<Home>> {
        let judges = Judges::load(root)?;
        for template in judges.all().iter().filter_map(|judge| judge.template.as_ref()) {
            text::note_as_read(template);
        }
        Ok(Arc::new(Home { root: root.into(), target, judges, listings: Mutex::default() }))
    }

    /// For a folder of lone files, in which the tool makes nothing.
    pub fn of_folder(folder: &Path) -> Result<Arc<Home>> {
        Home::new(folder, user_cache()?.join(Fingerprint::of_path(folder).short()))
    }

    /// The same, with the judges of a folder below the root, which may have a `judges.toml` of its own.
    pub fn seen_from(self: &Arc<Home>, folder: &Path) -> Result<Arc<Home>> {
        let mut between = folder.ancestors().take_while(|folder| *folder != self.root);
        if !between.any(|folder| folder.join("judges.toml").is_file()) {
            return Ok(self.clone());
        }
        let (root, target, judges) =
            (self.root.clone(), self.target.clone(), Judges::load(folder)?);
        Ok(Arc::new(Home { root, target, judges, listings: Mutex::default() }))
    }

    /// Where the tool keeps what it can make again.
    pub fn cache(&self) -> PathBuf {
        self.target.join("judge")
    }

    /// Where Cargo builds for the tool.
    pub fn build_folder(&self) -> PathBuf {
        self.cache().join("build")
    }

    /// The sorted names in a folder. It is read once, however many solutions ask.
    pub fn names_in(&self, folder: &Path) -> Arc<[String]> {
        let mut listings = self.listings.lock().unwrap();
        let names = listings.entry(folder.into()).or_insert_with(|| {
            let entries = fs::read_dir(folder).into_iter().flatten().flatten();
            entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).sorted().collect()
        });
        names.clone()
    }

    /// The files in a folder whose names start so.
    pub fn starting_with(&self, folder: &Path, start: &str) -> Vec<PathBuf> {
        let names = self.names_in(folder);
        let first = names.partition_point(|name| name.as_str() < start);
        names[first..]
            .iter()
            .take_while(|name| name.starts_with(start))
            .map(|name| folder.join(name))
            .collect()
    }
}
