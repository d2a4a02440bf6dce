//! Running Cargo in the tool's build folder.

use super::checks;
use super::ledger::Ledger;
use super::messages::CargoRun;
use super::recipe::Recipe;
use crate::find::Binary;
use crate::paths::shown;
use crate::toolchain;
use crate::waiting::Wait;
use anyhow::{Context, Result};
use judge_kit::version::Version;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::Command;

const FIRST_THAT_KEEPS_GOING: Version = Version::new(74);

/// While it lives, no other command builds in the folder. Two binaries may have one name there.
pub struct Session<'a> {
    binary: &'a Binary,
    recipe: &'a Recipe,
    _lock: File,
}

impl<'a> Session<'a> {
    pub fn open(binary: &'a Binary, recipe: &'a Recipe) -> Result<Session<'a>> {
        let lock = lock(&binary.target)
            .with_context(|| format!("cannot build in {}", shown(&binary.target)))?;
        Ok(Session { binary, recipe, _lock: lock })
    }

    /// Builds some programs of the package. `linker_flag` is for a single one.
    pub fn build(&self, wanted: &[&Binary], linker_flag: Option<&str>) -> Result<CargoRun> {
        let _wait = Wait::start("building");
        let ledger = Ledger::open(&self.binary.target, &self.binary.project)?;
        let checks = self.recipe.checks;
        let build = |flags| CargoRun::of(self.command(wanted, linker_flag, flags));
        let first_flags = checks::flags(checks, self.binary, None);
        let mut run = build(&first_flags)?;
        // Cargo may only now have learnt of a library, which was then built without the checks.
        let flags = checks::flags(checks, self.binary, Some(&run));
        if !flags.is_subset(&first_flags) {
            run = build(&flags)?;
        }
        if let Some(lock) = &self.binary.shared_lock {
            lock.learn_from(&self.binary.root)?;
        }
        ledger.close(&run, &self.binary.root, &self.binary.target)?;
        Ok(run)
    }

    fn command(
        &self,
        wanted: &[&Binary],
        linker_flag: Option<&str>,
        check_flags: &BTreeSet<String>,
    ) -> Command {
        let subcommand = if linker_flag.is_some() { "rustc" } else { "build" };
        let mut cargo = self.recipe.cargo(subcommand, self.binary);
        cargo.args(check_flags);
        cargo
            .arg(format!("--package={}", self.binary.package))
            .args(self.recipe.feature_flags(self.binary));
        cargo.args(wanted.iter().map(|binary| binary.flag()));
        if wanted.len() > 1 && toolchain::version(&self.binary.root) >= Some(FIRST_THAT_KEEPS_GOING)
        {
            cargo.arg("--keep-going");
        }
        cargo.args(["--message-format=json-diagnostic-rendered-ansi", "--color=never"]);
        if let Some(flag) = linker_flag {
            cargo.args(["--", &format!("-Clink-arg={flag}")]);
        }
        cargo
    }
}

/// Keeps other commands out of a build folder, until the file is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    let _wait = Wait::start("waiting for another command's build");
    fs::create_dir_all(folder.with_file_name(""))?;
    let lock = File::create(folder.with_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
}
