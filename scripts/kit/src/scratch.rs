//! Temporary files, and folders that go even when the tool is interrupted.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// A new folder, which is removed with this value or when the tool is interrupted.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    /// In the system's temporary folder.
    pub fn new() -> Result<Scratch> {
        Scratch::within(&std::env::temp_dir())
    }

    pub fn within(parent: &Path) -> Result<Scratch> {
        let mut folders = FOLDERS.lock().unwrap();
        let made = fs::create_dir_all(parent).and_then(|()| tempfile::tempdir_in(parent));
        let path =
            made.with_context(|| format!("cannot make a folder in {}", parent.display()))?.keep();
        folders.push(path.clone());
        Ok(Scratch(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.join(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
        FOLDERS.lock().unwrap().retain(|folder| *folder != self.0);
    }
}

/// For a process that is about to exit. No folder can be made afterwards.
pub(crate) fn remove_all() {
    let folders = FOLDERS.lock().unwrap();
    for folder in folders.iter() {
        let _ = fs::remove_dir_all(folder);
    }
    std::mem::forget(folders);
}

/// An unnamed file that holds `bytes`, ready to be read.
pub fn file_of(bytes: &[u8]) -> Result<File> {
    let write = || {
        let mut file = tempfile::tempfile()?;
        file.write_all(bytes)?;
        file.rewind()?;
        std::io::Result::Ok(file)
    };
    write().with_context(|| format!("cannot write to {}", std::env::temp_dir().display()))
}
