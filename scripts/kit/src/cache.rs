//! What has been made once, kept under a hash of all that it was made from.

use crate::fingerprint::Fingerprint;
use crate::scratch::Scratch;
use anyhow::{Result, ensure};
use std::fs;
use std::path::{self, Path, PathBuf};

/// The place of one thing, such as a checker or a lesson's tests. It holds the latest version, as
/// a folder that appears whole or not at all.
pub struct Cache(PathBuf);

impl Cache {
    pub fn at(folder: &Path) -> Result<Cache> {
        Ok(Cache(path::absolute(folder)?))
    }

    pub fn find(&self, key: &Fingerprint) -> Option<PathBuf> {
        let entry = self.0.join(key.to_string());
        if entry.exists() { Some(entry) } else { None }
    }

    /// Every version that it holds: one, unless another command is just adding its own.
    pub fn entries(&self) -> Vec<PathBuf> {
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
}
