//! What some files held at one moment. Times play no part in telling whether they still do.

use itertools::Itertools;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::text;
use serde::{Deserialize, Serialize};
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use walkdir::WalkDir;

/// Each file or folder, with a hash of all that is in it unless it is missing.
#[derive(Default, Serialize, Deserialize)]
pub struct Snapshot(Vec<(PathBuf, Option<String>)>);

impl Snapshot {
    pub fn of(files: impl IntoIterator<Item = PathBuf>) -> Snapshot {
        Snapshot(files.into_iter().unique().map(|file| (file.clone(), contents(&file))).collect())
    }

    /// What another program found in `files` after `started`. That is not known if one of them has
    /// been saved since, or is missing.
    pub fn as_read_since(files: Vec<PathBuf>, started: SystemTime) -> Option<Snapshot> {
        let snapshot = Snapshot::of(files);
        let is_known = |(file, hash): &(PathBuf, Option<String>)| {
            hash.is_some() && !was_saved_since(file, started)
        };
        if snapshot.0.iter().all(is_known) { Some(snapshot) } else { None }
    }

    /// Adds files that need not exist.
    pub fn with(mut self, files: impl IntoIterator<Item = PathBuf>) -> Snapshot {
        self.0.extend(Snapshot::of(files).0);
        self
    }

    pub fn changed(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().filter(|(file, hash)| contents(file) != *hash).map(|(file, _)| file.as_path())
    }

    pub fn is_current(&self) -> bool {
        self.changed().next().is_none()
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(serde_json::to_string(self).unwrap_or_default())
    }
}

fn contents(path: &Path) -> Option<String> {
    if !path.is_dir() {
        let hash = Fingerprint::of_file(path).ok()?;
        text::note_as_read(path);
        return Some(hash.to_string());
    }
    let mut all = Fingerprint::default();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let file = entry.ok()?.into_path();
        let hash = if file.is_file() { contents(&file)? } else { String::new() };
        all = all.and(file.as_os_str().as_encoded_bytes()).and(hash);
    }
    Some(all.to_string())
}

/// A time in the future is another machine's clock, and says nothing.
pub fn was_saved_since(file: &Path, started: SystemTime) -> bool {
    let Ok(file) = file.metadata() else { return false };
    let times = [file.modified().ok(), moved_at(&file)];
    times.into_iter().flatten().any(|time| started < time && time <= SystemTime::now())
}

/// Unix notes the time of a rename, which leaves the time of the last save as it was.
#[cfg(unix)]
fn moved_at(file: &Metadata) -> Option<SystemTime> {
    use std::os::unix::fs::MetadataExt;
    let since_1970 =
        std::time::Duration::new(file.ctime().try_into().ok()?, file.ctime_nsec() as u32);
    SystemTime::UNIX_EPOCH.checked_add(since_1970)
}

#[cfg(not(unix))]
fn moved_at(_: &Metadata) -> Option<SystemTime> {
    None
}
