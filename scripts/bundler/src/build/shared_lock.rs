//! One Cargo.lock for many generated packages. Without it each would take that day's versions, and
//! so build again what another has built.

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

    /// Takes over the lock of the package in `folder`, if that has more crates.
    pub fn learn_from(&self, folder: &Path) -> anyhow::Result<()> {
        let offered = SharedLock::within(folder).text();
        if offered.lines().count() > self.text().lines().count() {
            // Another command may be reading it.
            let draft = Scratch::within(&self.folder)?;
            fs::write(draft.join(NAME), offered)?;
            fs::rename(draft.join(NAME), self.folder.join(NAME))?;
        }
        Ok(())
    }
}
