//! The one thing that the tool adds to Cargo: a source whose content has changed is built again,
//! whatever its time.
//!
//! Cargo goes by times, so it takes a file that was put back from a backup for one that it has
//! built. The ledger notes what each source held, and so sees such a change.
//!
//! Cargo also knows a package by its path within the project, so it takes a namesake in another
//! project for the same. The ledger notes which project was built.

use super::messages::{CargoRun, is_local};
use crate::files::{self, Change};
use anyhow::Result;
use cargo_metadata::Artifact;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::{dep_info, text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::WalkDir;

/// The user's files that have gone into one build folder.
#[derive(Serialize, Deserialize)]
pub struct Ledger {
    /// When the latest build began. Cargo notices whatever has been saved since.
    began: SystemTime,
    project: PathBuf,
    sources: BTreeMap<PathBuf, Source>,
}

#[derive(Serialize, Deserialize)]
struct Source {
    saved: SystemTime,
    content: String,
}

impl Ledger {
    /// Before a build: makes sure that Cargo will notice every change.
    pub fn open(folder: &Path, project: &Path) -> Result<Ledger> {
        let now = SystemTime::now();
        let mut ledger = Ledger { began: now, project: project.into(), sources: BTreeMap::new() };
        let written = fs::read(folder.with_extension("json")).unwrap_or_default();
        let earlier = serde_json::from_slice::<Ledger>(&written).ok();
        let Some(Ledger { began, sources, .. }) = earlier.filter(|it| it.project == project) else {
            outdate(folder, now)?;
            // If this build is broken off, what it leaves must not pass for the other project's.
            Ledger::clear(folder)?;
            return Ok(ledger);
        };
        let mut unnoticed = Vec::new();
        for (file, before) in sources {
            let Some(now) = Source::of(&file) else {
                // It may come back.
                ledger.sources.insert(file, before);
                continue;
            };
            let is_changed_in_the_past = now.content != before.content && now.saved <= began;
            if is_changed_in_the_past || now.saved < before.saved {
                unnoticed.push(now.saved);
            }
            ledger.sources.insert(file, now);
        }
        if let Some(oldest) = unnoticed.into_iter().min() {
            outdate(folder, oldest)?;
        }
        Ok(ledger)
    }

    /// The next build in `folder` then builds all of the user's packages again.
    pub fn clear(folder: &Path) -> Result<()> {
        Ok(fs::write(folder.with_extension("json"), "")?)
    }

    /// After the build: adds the files that it read for the first time. `root` is where it ran.
    pub fn close(mut self, run: &CargoRun, root: &Path, folder: &Path) -> Result<()> {
        for artifact in run.artifacts().filter(|artifact| is_local(&artifact.package_id)) {
            text::note_as_read(artifact.manifest_path.as_ref());
            for file in sources_of(artifact, root) {
                text::note_as_read(&file);
                let is_new = !file.starts_with(folder) && !self.sources.contains_key(&file);
                if is_new && let Some(source) = Source::of(&file) {
                    self.sources.insert(file, source);
                }
            }
        }
        files::apply(&folder.with_extension("json"), Change::Edit(&serde_json::to_vec(&self)?))
    }
}

impl Source {
    fn of(file: &Path) -> Option<Source> {
        let saved = file.metadata().ok()?.modified().ok()?;
        Some(Source { saved, content: Fingerprint::of_file(file).ok()?.to_string() })
    }
}

/// Makes all that is in a build folder older than a source from the time `saved`. Cargo then builds
/// the user's packages again, and keeps other people's, whose times it does not look at.
fn outdate(folder: &Path, saved: SystemTime) -> Result<()> {
    if saved <= SystemTime::UNIX_EPOCH && folder.exists() {
        return Ok(fs::remove_dir_all(folder)?);
    }
    for entry in WalkDir::new(folder).into_iter().flatten() {
        if entry.file_type().is_file() {
            // Unix allows this on a read-only file, and Windows needs one that is open to write.
            let file = File::options().read(true).write(cfg!(windows)).open(entry.path())?;
            file.set_modified(SystemTime::UNIX_EPOCH)?;
        }
    }
    Ok(())
}

/// The files that went into an artifact, by the list beside it. A program's list has its libraries'
/// files too, and what their build scripts read.
fn sources_of(artifact: &Artifact, root: &Path) -> Vec<PathBuf> {
    let built = artifact.executable.as_ref().unwrap_or(&artifact.filenames[0]).with_extension("d");
    // rustc writes `NAME.d` beside `libNAME.rlib`.
    let name = built.file_name().unwrap_or_default();
    let unprefixed = built.with_file_name(name.strip_prefix("lib").unwrap_or(name));
    let list = if built.exists() { built } else { unprefixed };
    let mut files = vec![artifact.target.src_path.clone().into()];
    // A build script may name a whole folder.
    for place in dep_info::files(list.as_ref()).unwrap_or_default() {
        let entries = WalkDir::new(root.join(place)).into_iter().flatten();
        files.extend(entries.map(|entry| entry.into_path()).filter(|path| path.is_file()));
    }
    files
}
