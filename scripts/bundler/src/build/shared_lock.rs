//! One Cargo.lock for many generated packages. Without it, each would resolve to the newest
//! versions of its day, and could not reuse what another has built.

use judge_kit::scratch::Scratch;
use std::fs;
use std::path::{Path, PathBuf};

const NAME: &str = "Cargo.lock";

#[derive(Clone, Debug)]
pub struct SharedLock {
    folder: PathBuf,
}

impl SharedLock {
    pub fn within(folder: &Path) -> SharedLock {
        SharedLock { folder: folder.into() }
    }

    /// Empty if there is none yet.
    pub fn text(&self) -> String {
        fs::read_to_string(self.folder.join(NAME)).unwrap_or_default()
    }

    /// Replaces it with the Cargo.lock in `folder`, if that is longer and so has more crates.
    pub fn learn_from(&self, folder: &Path) -> anyhow::Result<()> {
        let offered = SharedLock::within(folder).text();
        if offered.lines().count() > self.text().lines().count() {
            // Replace it atomically, since another command may be reading it.
            let draft = Scratch::within(&self.folder)?;
            fs::write(draft.join(NAME), offered)?;
            fs::rename(draft.join(NAME), self.folder.join(NAME))?;
        }
        Ok(())
    }
}
