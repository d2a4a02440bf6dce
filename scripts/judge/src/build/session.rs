//! Running Cargo in the tool's build folder, until what it gives can be believed.

use super::ledger::Ledger;
use super::messages::CargoRun;
use super::recipe::Recipe;
use crate::find::Binary;
use crate::paths::shown;
use crate::toolchain;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_kit::text;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// The first Cargo with `--keep-going` is 1.74.
const FIRST_THAT_KEEPS_GOING: u32 = 74;
/// Each cleaning may uncover another package that a failure had hidden.
const MOST_CLEANINGS: usize = 5;

/// While it lives, no other command builds in the folder. Two binaries may have one name there.
pub struct Session<'a> {
    binary: &'a Binary,
    recipe: &'a Recipe,
    pub ledger: Ledger<'a>,
    _lock: File,
}

impl<'a> Session<'a> {
    pub fn open(binary: &'a Binary, recipe: &'a Recipe) -> Result<Session<'a>> {
        let open = || {
            fs::create_dir_all(&binary.target)?;
            let lock = File::create(binary.target.join("judge.lock"))?;
            lock.lock()?;
            std::io::Result::Ok(lock)
        };
        let lock = open().with_context(|| format!("cannot build in {}", shown(&binary.target)))?;
        Ok(Session { binary, recipe, ledger: Ledger::new(binary), _lock: lock })
    }

    /// Builds some programs of the package. `linker_flag` is for a single one.
    pub fn build(&mut self, wanted: &[&Binary], linker_flag: Option<&str>) -> Result<CargoRun> {
        let mut cleaned = Vec::new();
        for _ in 0..MOST_CLEANINGS {
            let run = CargoRun::of(self.command(wanted, linker_flag))?;
            cleaned = self.ledger.audit(&run, wanted)?;
            if cleaned.is_empty() {
                return Ok(run);
            }
            let mut clean = self.recipe.cargo("clean", self.binary);
            for manifest in &cleaned {
                clean.arg(format!("--package={}", package_name(manifest)?));
            }
            let ran = clean.output().context("cannot run cargo")?;
            ensure!(
                ran.status.success(),
                "Cargo failed:\n{}",
                String::from_utf8_lossy(&ran.stderr)
            );
        }
        let packages = cleaned.iter().map(|manifest| shown(manifest)).join(", ");
        anyhow::bail!("Cargo does not build the present text of {packages}")
    }

    fn command(&self, wanted: &[&Binary], linker_flag: Option<&str>) -> Command {
        let mut cargo =
            self.recipe.cargo(if linker_flag.is_some() { "rustc" } else { "build" }, self.binary);
        cargo
            .arg(format!("--package={}", self.binary.package))
            .args(self.recipe.feature_flags(self.binary));
        cargo.args(wanted.iter().map(|binary| format!("--{}={}", binary.kind.word(), binary.name)));
        if wanted.len() > 1
            && toolchain::minor_version(&self.binary.root) >= Some(FIRST_THAT_KEEPS_GOING)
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

fn package_name(manifest: &Path) -> Result<String> {
    let table: toml::Table = text::read_string(manifest)?.parse()?;
    let name = table.get("package").and_then(|package| package.get("name")?.as_str());
    Ok(name.with_context(|| format!("{} names no package", shown(manifest)))?.into())
}
