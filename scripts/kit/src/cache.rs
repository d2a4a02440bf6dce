//! What has been made once, kept under a hash of all that it was made from.

use crate::fingerprint::Fingerprint;
use crate::scratch::Scratch;
use crate::text;
use anyhow::{Result, ensure};
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, SystemTime};

/// The file in which a compiler's version lists what it was made from.
const READ: &str = "read.json";

/// The file whose time tells when its folder was last used.
pub const USED: &str = ".used";

/// Makes `folder` if need be. One that cannot be written only seems older than it is.
pub fn mark_as_used(folder: &Path) {
    let _ = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(USED), "\n"));
}

/// How long ago a folder was marked, if it ever was.
pub fn time_since_use(folder: &Path) -> Option<Duration> {
    let marked = folder.join(USED).metadata().ok()?.modified().ok()?;
    Some(marked.elapsed().unwrap_or_default())
}

/// The place of one thing, such as a checker or a lesson's tests. It holds the latest version, as
/// a folder that appears whole or not at all.
pub struct Cache(PathBuf);

impl Cache {
    pub fn at(folder: &Path) -> Result<Cache> {
        Ok(Cache(path::absolute(folder)?))
    }

    pub fn find(&self, key: &Fingerprint) -> Option<PathBuf> {
        let entry = self.0.join(key.to_string());
        if !entry.exists() {
            return None;
        }
        mark_as_used(&self.0);
        Some(entry)
    }

    /// Every version that it holds: one, unless another command is just adding its own.
    fn entries(&self) -> Vec<PathBuf> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.0).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().iter().all(u8::is_ascii_hexdigit) {
                entries.push(entry.path());
            }
        }
        entries
    }

    /// An empty folder in which to make a new version.
    pub fn draft(&self) -> Result<Scratch> {
        mark_as_used(&self.0);
        Scratch::within(&self.0)
    }

    pub fn keep(&self, draft: Scratch, key: &Fingerprint) -> Result<PathBuf> {
        let entry = self.0.join(key.to_string());
        // Another command may have been quicker, with the same files.
        if let Err(error) = fs::rename(draft.path(), &entry) {
            ensure!(entry.exists(), error);
        }
        for older in self.entries().into_iter().filter(|other| *other != entry) {
            // It may be removing them too.
            let _ = fs::remove_dir_all(older);
        }
        Ok(entry)
    }

    /// The version for `key`. If there is none, `fill` makes it in an empty folder.
    pub fn find_or_make(
        &self,
        key: &Fingerprint,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        if let Some(entry) = self.find(key) {
            return Ok(entry);
        }
        let draft = self.draft()?;
        fill(draft.path())?;
        self.keep(draft, key)
    }

    /// The same for a compiler, which only afterwards tells the files that it has read. Their contents
    /// become a part of the key.
    pub fn find_or_compile(
        &self,
        key: &Fingerprint,
        compile: impl FnOnce(&Path) -> Result<Vec<PathBuf>>,
    ) -> Result<PathBuf> {
        for entry in self.entries() {
            if let Ok(files) = serde_json::from_slice::<Vec<PathBuf>>(
                &fs::read(entry.join(READ)).unwrap_or_default(),
            ) && let Some(entry) = self.find(&with_contents(key, &files))
            {
                return Ok(entry);
            }
        }
        let (draft, started) = (self.draft()?, SystemTime::now());
        let files = compile(draft.path())?;
        fs::write(draft.join(READ), serde_json::to_string(&files)?)?;
        let mut key = with_contents(key, &files);
        if files.iter().any(|file| was_saved_since(file, started)) {
            // What it was made from is not known, so it gets a key that is never looked for.
            key = key.and(format!("{started:?}"));
        }
        self.keep(draft, &key)
    }
}

fn with_contents(key: &Fingerprint, files: &[PathBuf]) -> Fingerprint {
    let mut key = key.clone();
    for file in files {
        text::note_as_read(file);
        key = key.and(Fingerprint::of_file(file).unwrap_or_default().to_string());
    }
    key
}

/// A time in the future is another machine's clock, and says nothing.
fn was_saved_since(file: &Path, started: SystemTime) -> bool {
    let saved = file.metadata().and_then(|file| file.modified());
    saved.is_ok_and(|saved| started < saved && saved <= SystemTime::now())
}
