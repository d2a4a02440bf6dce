//! Programs that have been built, so that an unchanged solution does not wait for Cargo.

use super::recipe::Recipe;
use crate::find::Binary;
use crate::snapshot::Snapshot;
use crate::{files, toolchain};
use anyhow::Result;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::scratch::Scratch;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// A command's own copy of a program, which no later build can change.
pub struct Executable {
    path: PathBuf,
    _folder: Scratch,
}

impl Executable {
    /// A kept program is never written to, so a link to one is as good as a copy.
    fn of(program: &Path, binary: &Binary, may_link: bool) -> Result<Executable> {
        let folder = Scratch::within(&binary.target.join("running"))?;
        let path = folder.join(format!("{}{}", binary.name, env::consts::EXE_SUFFIX));
        if !may_link || fs::hard_link(program, &path).is_err() {
            fs::copy(program, &path)?;
        }
        Ok(Executable { path, _folder: folder })
    }

    pub fn copy_of(program: &Path, binary: &Binary) -> Result<Executable> {
        Executable::of(program, binary, false)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// The place of one binary's latest build under one recipe.
pub struct Shelf<'a> {
    binary: &'a Binary,
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Label {
    surroundings: String,
    sources: Snapshot,
    /// The program's file on the shelf, which is named by its contents.
    program: String,
    /// What the compiler said, to be shown again.
    warnings: Vec<String>,
}

impl<'a> Shelf<'a> {
    pub fn new(binary: &'a Binary, recipe: &Recipe, linker_flag: Option<&str>) -> Shelf<'a> {
        let how =
            (&binary.name, binary.kind, recipe.profile, recipe.feature_flags(binary), linker_flag);
        let key = Fingerprint::of_path(&binary.manifest).and(format!("{how:?}"));
        Shelf { binary, folder: binary.target.join("programs").join(key.to_string()) }
    }

    /// The program and its warnings, if nothing that it was made from has changed.
    pub fn take(&self) -> Option<(Executable, Vec<String>)> {
        let label = self.label()?;
        if !label.sources.is_current() || label.surroundings != self.surroundings() {
            return None;
        }
        // On Windows the size of the stack is written into the copy.
        let program =
            Executable::of(&self.folder.join(label.program), self.binary, !cfg!(windows)).ok()?;
        Some((program, label.warnings))
    }

    pub fn keep(&self, program: &Path, sources: Snapshot, warnings: Vec<String>) -> Result<()> {
        let (old, name) = (self.label(), Fingerprint::of_file(program)?.to_string());
        let draft = Scratch::within(&self.folder)?;
        fs::copy(program, draft.join(&name))?;
        fs::rename(draft.join(&name), self.folder.join(&name))?;
        let label = Label { surroundings: self.surroundings(), sources, program: name, warnings };
        files::replace(&self.folder.join("label.json"), serde_json::to_string(&label)?)?;
        if let Some(old) = old.filter(|old| old.program != label.program) {
            fs::remove_file(self.folder.join(old.program)).ok();
        }
        Ok(())
    }

    fn label(&self) -> Option<Label> {
        serde_json::from_slice(&fs::read(self.folder.join("label.json")).ok()?).ok()
    }

    fn surroundings(&self) -> String {
        // Cargo may write this one as it builds.
        let locked = Snapshot::of([self.binary.root.join("Cargo.lock")]);
        toolchain::surroundings(&self.binary.root).and(locked.fingerprint().to_string()).to_string()
    }
}
