//! Finding the judge's rustc, and running a rustc directly, without Cargo.

use crate::build::diagnostics::Diagnostic;
use crate::build::judges_crates::CargosFolder;
use crate::ir::{self, CANARY, InternalNames};
use anyhow::{Context, Result};
use judge_kit::cache::Cache;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::judges::{Edition, Judge};
use judge_kit::scratch::Scratch;
use judge_kit::version::Version;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A list of compilers, separated as in PATH.
const VARIABLE: &str = "JUDGE_RUSTC";
/// This variable lets a stable toolchain use unstable features, which no judge allows.
pub(super) const UNLOCKS_UNSTABLE: &str = "RUSTC_BOOTSTRAP";
const ANSWER: &str = "answer.json";

#[derive(Clone, Debug)]
pub struct Compiler {
    pub(super) path: PathBuf,
    pub version: Version,
    /// What `-vV` prints. It tells one nightly from the next.
    details: String,
    /// Where it builds.
    pub(crate) scratch: PathBuf,
    /// The flags that give it the judge's crates and cfgs.
    flags: Vec<String>,
    /// A crate to build with overflow checks, if the judge's crates include it or depend on it.
    pub(super) checked_crate: Option<&'static str>,
    /// For Clippy: the minimum supported Rust version.
    oldest: Option<Version>,
    /// It is a nightly that has to refuse unstable features, as the judge's stable rustc will.
    pub poses_as_stable: bool,
    /// Present if Cargo has built the solution with this compiler.
    pub(super) cargos: Option<CargosFolder>,
}

pub struct Build {
    pub(crate) succeeded: bool,
    pub(crate) diagnostics: Vec<Diagnostic>,
    folder: Scratch,
}

impl Build {
    /// The LLVM IR, if rustc was asked for it.
    pub(crate) fn ir(&self) -> Result<String> {
        Ok(ir::read(&self.folder.join("main.ll"))?)
    }

    /// `None` if the source was only type-checked.
    pub fn program(&self) -> Option<PathBuf> {
        let program = self.folder.path().join(format!("main{}", env::consts::EXE_SUFFIX));
        program.exists().then_some(program)
    }
}

impl Compiler {
    /// The compiler that the command `rustc` runs in `folder`. rustup's proxy may choose another
    /// toolchain in each folder, so this finds the real executable.
    pub fn as_run_in(folder: &Path, rustc: &Path, scratch: &Path) -> Result<Compiler> {
        let sysroot = stdout(Command::new(rustc).args(["--print", "sysroot"]).current_dir(folder));
        let name = format!("rustc{}", env::consts::EXE_SUFFIX);
        let own = sysroot.map(|sysroot| Path::new(&sysroot).join("bin").join(name));
        Compiler::at(own.as_deref().filter(|own| own.is_file()).unwrap_or(rustc), scratch)
    }

    pub fn at(path: &Path, scratch: &Path) -> Result<Compiler> {
        // It will run in another folder, so a path has to be absolute. A bare name is left to PATH.
        let path =
            if path.components().count() > 1 { std::path::absolute(path)? } else { path.into() };
        fs::create_dir_all(scratch)?;
        let details = stdout(Command::new(&path).arg("-vV").current_dir(scratch));
        let details = details.unwrap_or_default();
        let version = field(&details, "release").and_then(|release| release.parse().ok());
        let version =
            version.with_context(|| format!("{} is not a rustc that runs", path.display()))?;
        Ok(Compiler {
            path,
            version,
            details,
            scratch: scratch.into(),
            flags: Vec::new(),
            checked_crate: None,
            oldest: None,
            poses_as_stable: false,
            cargos: None,
        })
    }

    /// A rustc of the judge's version, from `JUDGE_RUSTC` or rustup. It never installs one.
    pub fn of_judge(judge: &Judge, scratch: &Path) -> Result<Option<Compiler>> {
        let Some(wanted) = judge.rustc else { return Ok(None) };
        let listed = env::var_os(VARIABLE).unwrap_or_default();
        for path in env::split_paths(&listed).filter(|path| path != Path::new("")) {
            let compiler = Compiler::at(&path, scratch).context(VARIABLE)?;
            if compiler.suits(judge) {
                return Ok(Some(compiler));
            }
        }
        let toolchains =
            stdout(Command::new("rustup").args(["toolchain", "list"])).unwrap_or_default();
        let is_wanted = |name: &&str| name.parse().is_ok_and(|version: Version| version.is(wanted));
        let Some(toolchain) = toolchains.split_whitespace().find(is_wanted) else {
            return Ok(None);
        };
        let path =
            stdout(Command::new("rustup").args(["which", "--toolchain", toolchain, "rustc"]));
        path.map(|path| Compiler::at(path.as_ref(), scratch)).transpose()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn suits(&self, judge: &Judge) -> bool {
        judge.rustc.is_none_or(|wanted| self.version.is(wanted))
    }

    /// The triple of the machine that it builds for.
    pub fn host(&self) -> Option<String> {
        field(&self.details, "host").map(String::from)
    }

    /// Makes a nightly refuse `#![feature]`, so that it can stand in for a judge's rustc.
    pub fn without_unstable_features(self) -> Compiler {
        let is_nightly = field(&self.details, "release").is_some_and(|it| it.ends_with("nightly"));
        Compiler { poses_as_stable: is_nightly, ..self }
    }

    pub(crate) fn with_cfg(&self, cfg: &[String]) -> Compiler {
        self.with_flags(cfg.iter().map(|setting| format!("--cfg={setting}")))
    }

    pub fn with_flags(&self, flags: impl IntoIterator<Item = String>) -> Compiler {
        Compiler { flags: self.flags.iter().cloned().chain(flags).collect(), ..self.clone() }
    }

    /// The Clippy that comes with this compiler, if it is installed.
    pub(crate) fn clippy(&self) -> Option<Compiler> {
        let path = self.path.with_file_name(format!("clippy-driver{}", env::consts::EXE_SUFFIX));
        stdout(Command::new(&path).arg("--version").current_dir(&self.scratch))?;
        Some(Compiler { path, ..self.clone() })
    }

    /// This Clippy, for code that has to build on the release `oldest`.
    pub(crate) fn for_release(&self, oldest: Version) -> Compiler {
        Compiler { oldest: Some(oldest), ..self.clone() }
    }

    /// Runs `ask` on this compiler, and caches the answer on disk.
    pub(crate) fn ask_once<T: Serialize + DeserializeOwned>(
        &self,
        topic: &str,
        ask: impl FnOnce(&Compiler) -> Result<T>,
    ) -> Result<T> {
        let place = format!("{topic}-{}", Fingerprint::of_path(&self.path).short());
        let cache = Cache::at(&self.scratch.join("compilers").join(place))?;
        // Another build of the tool may have another `ask`, so it must not get this answer.
        let tool = env::current_exe()?.metadata()?.modified()?;
        let key = Fingerprint::of(&self.details).and(format!("{tool:?}"));
        let folder = cache.find_or_make(&key, |folder| {
            let answer = ask(&Compiler { flags: Vec::new(), ..self.clone() })?;
            Ok(fs::write(folder.join(ANSWER), serde_json::to_vec(&answer)?)?)
        })?;
        Ok(serde_json::from_slice(&fs::read(folder.join(ANSWER))?)?)
    }

    pub(crate) fn internal_names(&self) -> Result<InternalNames> {
        self.ask_once("names", |rustc| {
            let build = rustc.compile(CANARY, Edition::E2018, &ir::flags_with_lines())?;
            // If a future rustc refuses one of the flags, the checks are off, but bundling goes on.
            Ok(build.ir().map(InternalNames::learn).unwrap_or_default())
        })
    }

    pub(crate) fn command(&self) -> Command {
        let mut rustc = Command::new(&self.path);
        rustc.env_remove(UNLOCKS_UNSTABLE).args(&self.flags);
        if self.poses_as_stable {
            rustc.env(UNLOCKS_UNSTABLE, "-1");
        }
        rustc
    }

    /// Compiles `source` as a main.rs that is alone in its folder.
    pub(crate) fn compile(&self, source: &str, edition: Edition, flags: &[&str]) -> Result<Build> {
        let folder = Scratch::within(&self.scratch)?;
        fs::write(folder.path().join("main.rs"), source)?;
        let mut rustc = self.command();
        if let Some(oldest) = self.oldest {
            // Clippy would otherwise take the settings of a package above.
            fs::write(folder.join("clippy.toml"), format!("msrv = \"{oldest}\""))?;
            rustc.env("CLIPPY_CONF_DIR", folder.path()).env_remove("CARGO_PKG_RUST_VERSION");
        }
        rustc.args(["main.rs", "--error-format=json", "--edition", &edition.to_string()]);
        let output = rustc.args(flags).current_dir(folder.path()).output()?;
        let diagnostics =
            String::from_utf8_lossy(&output.stderr).lines().map(Diagnostic::parse).collect();
        Ok(Build { succeeded: output.status.success(), diagnostics, folder })
    }
}

/// The value of a line such as `host: x86_64-unknown-linux-gnu`.
fn field<'a>(details: &'a str, name: &str) -> Option<&'a str> {
    details.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
}

fn stdout(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}
