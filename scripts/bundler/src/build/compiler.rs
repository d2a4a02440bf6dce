//! Finding the judge's rustc, and running it bare.

use crate::build::diagnostics::Diagnostic;
use crate::crates::Installed;
use crate::read::cargo::{extern_flags, search_flags};
use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;
use itertools::Itertools;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::judges::{Edition, Judge};
use judge_kit::scratch::Scratch;
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A list of compilers, separated as in PATH.
const VARIABLE: &str = "JUDGE_RUSTC";
/// It makes a stable toolchain take unstable features and settings, which no judge's does.
const UNLOCKS_UNSTABLE: &str = "RUSTC_BOOTSTRAP";

#[derive(Clone)]
pub struct Compiler {
    path: PathBuf,
    pub version: String,
    /// Where it builds.
    scratch: PathBuf,
    /// The flags that give it the judge's crates and cfgs.
    flags: Vec<OsString>,
}

pub struct Build {
    pub(crate) succeeded: bool,
    pub(crate) diagnostics: Vec<Diagnostic>,
    folder: Scratch,
}

impl Build {
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// `None` if the source was only type-checked.
    pub fn program(&self) -> Option<PathBuf> {
        let program = self.folder.path().join(format!("main{}", env::consts::EXE_SUFFIX));
        program.exists().then_some(program)
    }
}

impl Compiler {
    pub fn installed(scratch: &Path) -> Result<Compiler> {
        Compiler::at(env::var_os("RUSTC").unwrap_or("rustc".into()).as_ref(), scratch)
    }

    pub fn at(path: &Path, scratch: &Path) -> Result<Compiler> {
        // It runs in another folder, but a bare name is for PATH to find.
        let path =
            if path.components().count() > 1 { std::path::absolute(path)? } else { path.into() };
        fs::create_dir_all(scratch)?;
        let banner = stdout(Command::new(&path).arg("--version").current_dir(scratch));
        let version =
            banner.as_deref().and_then(|banner| banner.strip_prefix("rustc ")?.split(' ').next());
        let version =
            version.with_context(|| format!("{} is not a rustc that runs", path.display()))?.into();
        Ok(Compiler { path, version, scratch: scratch.into(), flags: Vec::new() })
    }

    /// The judge's version, from the environment or rustup. Nothing is installed.
    pub fn of_judge(judge: &Judge, scratch: &Path) -> Result<Option<Compiler>> {
        let Some(wanted) = &judge.rustc else { return Ok(None) };
        let listed = env::var_os(VARIABLE).unwrap_or_default();
        for path in env::split_paths(&listed).filter(|path| path != Path::new("")) {
            let compiler = Compiler::at(&path, scratch).context(VARIABLE)?;
            if compiler.suits(judge) {
                return Ok(Some(compiler));
            }
        }
        let toolchains =
            stdout(Command::new("rustup").args(["toolchain", "list"])).unwrap_or_default();
        let path = toolchains.split_whitespace().find(|name| is_version(name, wanted)).and_then(
            |toolchain| {
                stdout(Command::new("rustup").args(["which", "--toolchain", toolchain, "rustc"]))
            },
        );
        path.map(|path| Compiler::at(path.as_ref(), scratch)).transpose()
    }

    pub fn suits(&self, judge: &Judge) -> bool {
        judge.rustc.as_ref().is_none_or(|wanted| is_version(&self.version, wanted))
    }

    /// The triple of the machine that it builds for.
    pub fn host(&self) -> Option<String> {
        let details = stdout(Command::new(&self.path).arg("-vV").current_dir(&self.scratch))?;
        Some(details.lines().find_map(|line| line.strip_prefix("host: "))?.into())
    }

    pub(crate) fn with_cfg(&self, cfg: &[String]) -> Compiler {
        self.with_flags(cfg.iter().map(|setting| format!("--cfg={setting}")))
    }

    pub(crate) fn with_flags(&self, flags: impl IntoIterator<Item = String>) -> Compiler {
        Compiler {
            flags: self.flags.iter().cloned().chain(flags.into_iter().map_into()).collect(),
            ..self.clone()
        }
    }

    /// Builds the judge's versions of some crates, once, for this compiler to link.
    pub(crate) fn with_crates(&self, crates: &BTreeSet<&Installed>) -> Result<Compiler> {
        if crates.is_empty() {
            return Ok(self.clone());
        }
        let mut dependencies = toml::Table::new();
        for (package, asked) in &crates.iter().chunk_by(|installed| &installed.package) {
            let asked = asked.collect_vec();
            let version = asked[0].version.as_str();
            let features = asked.iter().flat_map(|one| one.features.clone()).unique().collect_vec();
            dependencies.insert(
                package.clone(),
                toml::toml! { version = version features = features }.into(),
            );
        }
        let manifest = toml::toml! {
            dependencies = dependencies
            [workspace]
            [package]
            name = "crates"
            version = "0.0.0"
            edition = "2018"
            [lib]
            path = "lib.rs"
        };
        let manifest = manifest.to_string();
        let key = Fingerprint::of(&manifest).and(&self.version);
        let folder = self.scratch.join(format!("crates-{}", key.short()));
        if !folder.join("lib.rs").exists() {
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("Cargo.toml"), manifest)?;
            fs::write(folder.join("lib.rs"), "")?;
        }
        // Cargo passes flags that only its own rustc is sure to know.
        let beside = self.path.with_file_name(format!("cargo{}", env::consts::EXE_SUFFIX));
        let mut cargo = Command::new("cargo");
        if beside.is_absolute() && beside.exists() {
            cargo = Command::new(beside);
            cargo.env_remove(UNLOCKS_UNSTABLE);
        }
        cargo.args(["build", "--release", "--target-dir", "../crates"]).env("RUSTC", &self.path);
        cargo.arg("--message-format=json-render-diagnostics").current_dir(&folder);
        let output = cargo.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback").output()?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(
            output.status.success(),
            "cannot build the judge's crates in {}:\n{errors}",
            folder.display()
        );
        let built = Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
            Ok(Message::CompilerArtifact(artifact)) => Some(artifact),
            _ => None,
        });
        let built = built.collect_vec();

        let mut compiler = self.clone();
        for Installed { package, library: name, version, .. } in
            crates.iter().unique_by(|one| &one.package)
        {
            // Another of the judge's crates may depend on another version of this one.
            let namesakes =
                built.iter().filter(|artifact| artifact.target.name.replace('-', "_") == *name);
            let asked = format!("@{}", version.trim_start_matches('='));
            let library = namesakes.max_by_key(|artifact| {
                (artifact.package_id.repr.contains(&asked), artifact.profile.opt_level != "0")
            });
            let library = library.with_context(|| format!("`{package}` has no library"))?;
            compiler.flags.extend(extern_flags(name, library).into_iter().map_into());
        }
        compiler.flags.extend(search_flags(&built).into_iter().map_into());
        Ok(compiler)
    }

    /// Compiles `source` as a main.rs that is alone in its folder.
    pub(crate) fn compile(&self, source: &str, edition: Edition, flags: &[&str]) -> Result<Build> {
        let folder = Scratch::within(&self.scratch)?;
        fs::write(folder.path().join("main.rs"), source)?;
        let mut rustc = Command::new(&self.path);
        rustc.env_remove(UNLOCKS_UNSTABLE);
        rustc.args(["main.rs", "--error-format=json", "--edition", &edition.to_string()]);
        let output = rustc.args(flags).args(&self.flags).current_dir(folder.path()).output()?;
        let diagnostics =
            String::from_utf8_lossy(&output.stderr).lines().map(Diagnostic::parse).collect();
        Ok(Build { succeeded: output.status.success(), diagnostics, folder })
    }
}

/// `1.48.0` and `1.48-x86_64-pc-windows-msvc` are both version `1.48`.
fn is_version(name: &str, wanted: &str) -> bool {
    name.strip_prefix(wanted)
        .is_some_and(|rest| !rest.starts_with(|letter: char| letter.is_ascii_digit()))
}

fn stdout(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}
