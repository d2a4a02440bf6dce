//! A command's own copy of a program, which no later build can change.

use crate::find::Binary;
use anyhow::{Context, Result};
use cargo_metadata::Artifact;
use judge_kit::program::Program;
use judge_kit::scratch::Scratch;
use std::path::{Path, PathBuf};
use std::{env, fs};

pub struct Executable {
    path: PathBuf,
    folder: Scratch,
}

impl Executable {
    pub fn copy_of(artifact: Option<&Artifact>, binary: &Binary) -> Result<Executable> {
        let program = artifact.and_then(|artifact| artifact.executable.as_ref());
        let folder = Scratch::within(&binary.target.with_file_name("running"))?;
        let path = folder.join(format!("{}{}", binary.name, env::consts::EXE_SUFFIX));
        let program = program.context("Cargo built no program")?;
        fs::copy(program, &path).with_context(|| format!("cannot copy {program}"))?;
        Ok(Executable { path, folder })
    }

    pub fn into_program(self) -> Program {
        Program::within(self.folder, self.path)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}
