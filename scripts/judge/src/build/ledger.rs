//! What each thing in the build folder was made from.
//!
//! Cargo goes by times, so it takes a file that was put back from a backup for one that it has
//! built. The ledger goes by contents, and doubts whatever it did not see being made from them.

use super::messages::{CargoRun, is_local};
use crate::files;
use crate::find::Binary;
use crate::snapshot::Snapshot;
use anyhow::Result;
use cargo_metadata::Artifact;
use itertools::Itertools;
use judge_kit::fingerprint::Fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// One command's dealings with a build folder, whose lock it holds.
pub struct Ledger<'a> {
    /// Any binary of the package, for its folders.
    binary: &'a Binary,
    pub started: SystemTime,
    seen_being_made: HashSet<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// The hash of the thing that was made.
    product: String,
    sources: Snapshot,
    made_by: SystemTime,
}

impl<'a> Ledger<'a> {
    pub fn new(binary: &'a Binary) -> Ledger<'a> {
        Ledger { binary, started: SystemTime::now(), seen_being_made: HashSet::new() }
    }

    /// Notes what the run has made, and gives the manifests of the packages that are in doubt.
    /// Of the programs, only the `wanted` ones count.
    pub fn audit(&mut self, run: &CargoRun, wanted: &[&Binary]) -> Result<Vec<PathBuf>> {
        let local = run.artifacts().filter(|artifact| is_local(&artifact.package_id)).collect_vec();
        let mut doubted = Vec::new();
        for artifact in &local {
            let (page, is_program) = (self.page_of(artifact), artifact.executable.is_some());
            if !artifact.fresh {
                self.seen_being_made.insert(page.clone());
            }
            // Cargo lists a program's files only after a run with no failure.
            if is_program
                && !(run.succeeded && wanted.iter().any(|binary| binary.is(&artifact.target)))
            {
                continue;
            }
            let product = Fingerprint::of_file(artifact.filenames[0].as_ref())?.to_string();
            let old: Option<Entry> =
                fs::read(&page).ok().and_then(|page| serde_json::from_slice(&page).ok());
            let is_new = self.seen_being_made.contains(&page);
            let is_sound = match &old {
                Some(old) if is_new => !is_program || !has_a_change_that_cargo_missed(old),
                Some(old) => old.product == product && old.sources.is_current(),
                None => is_new,
            };
            if is_sound && !is_new {
                continue;
            }
            let sources = self
                .sources(artifact)
                .and_then(|files| Snapshot::as_read_since(files, self.started));
            match sources.filter(|_| is_sound) {
                Some(sources) => {
                    let entry = Entry { product, sources, made_by: SystemTime::now() };
                    files::replace(&page, serde_json::to_string(&entry)?)?;
                }
                None => drop(fs::remove_file(&page)),
            }
            if !is_sound {
                // A program's files include its libraries' and their build scripts'.
                let suspects = if is_program { &local[..] } else { std::slice::from_ref(artifact) };
                doubted
                    .extend(suspects.iter().map(|artifact| PathBuf::from(&artifact.manifest_path)));
            }
        }
        Ok(doubted.into_iter().unique().collect())
    }

    /// The user's files that went into an artifact, by the list that was written beside it.
    pub fn sources(&self, artifact: &Artifact) -> Option<Vec<PathBuf>> {
        let list = match &artifact.executable {
            Some(program) => program.with_extension("d").into(),
            None if artifact.target.is_custom_build() => {
                return Some(vec![artifact.target.src_path.clone().into()]);
            }
            // rustc writes `NAME.d` beside `libNAME.rlib`.
            None => {
                let library = artifact.filenames[0].as_std_path().with_extension("d");
                let name = library.file_name()?.to_str()?;
                let unprefixed = library.with_file_name(name.strip_prefix("lib").unwrap_or(name));
                if unprefixed.exists() { unprefixed } else { library }
            }
        };
        let mut files =
            listed_in(&list)?.into_iter().map(|file| self.binary.root.join(file)).collect_vec();
        files.retain(|file| !file.starts_with(&self.binary.target));
        Some(files)
    }

    fn page_of(&self, artifact: &Artifact) -> PathBuf {
        let key = Fingerprint::of(&artifact.package_id.repr).and(artifact.filenames[0].as_str());
        self.binary.target.join("ledger").join(key.and(artifact.features.join(",")).to_string())
    }
}

/// The program was built again, but perhaps not the build script that reads such a file.
fn has_a_change_that_cargo_missed(entry: &Entry) -> bool {
    let saved = |file: &Path| file.metadata().and_then(|file| file.modified()).ok();
    entry.sources.changed().any(|file| saved(file).is_some_and(|saved| saved <= entry.made_by))
}

/// The files after the colon in a makefile's first rule.
fn listed_in(makefile: &Path) -> Option<Vec<PathBuf>> {
    let text = fs::read_to_string(makefile).ok()?;
    let (_, files) = text.lines().next()?.split_once(": ")?;
    // No path holds a zero byte, so one can stand in for the spaces within a path.
    let files = files.replace("\\ ", "\0");
    Some(
        files
            .split(' ')
            .filter(|file| !file.is_empty())
            .map(|file| file.replace('\0', " ").into())
            .collect(),
    )
}
