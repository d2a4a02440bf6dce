//! Editing a package of lone files, for `init`, `new` and `listen`.

mod manifest;

pub use manifest::{Manifest, RESERVED};

use crate::find::Problem;
use crate::out::outln;
use crate::paths::shown;
use anyhow::Result;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// Makes a new solution a binary of the package in `folder`, so that rust-analyzer sees it.
pub fn take_in(folder: &Path, problem: &Problem) -> Result<()> {
    if let Some(mut manifest) =
        Manifest::open(folder)?.filter(|manifest| !manifest.has(&problem.source))
    {
        let gone = manifest.forget_gone();
        manifest.add(problem)?;
        manifest.save()?;
        say_what_is_gone(&gone);
    }
    Ok(())
}

pub fn say_what_is_gone(gone: &[PathBuf]) {
    if !gone.is_empty() {
        let files = gone.iter().map(|file| shown(file)).join(", ");
        outln!("took out of Cargo.toml what is no longer there: {files}");
    }
}
