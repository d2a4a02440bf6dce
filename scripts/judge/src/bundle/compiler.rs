//! Finding the judge's rustc, and running it bare.

use super::crates::Installed;
use super::diagnostics::Diagnostic;
use crate::workspace::artifacts;
use anyhow::{Context, Result, ensure};
use judge_kit::judges::{Edition, Judge};
use std::collections::BTreeSet;
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

/// A list of compilers, separated as in PATH.
const VARIABLE: &str = "JUDGE_RUSTC";

#[derive(Clone)]
pub struct Compiler {
    path: PathBuf,
    pub version: String,
    /// Where it builds.
    scratch: PathBuf,
    /// The flags that give it the judge's crates.
    crates: Vec<OsString>,
}

pub struct Build {
    pub succeeded: bool,
    pub diagnostics: Vec<Diagnostic>,
    folder: TempDir,
}

impl Build {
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
        Ok(Compiler { path, version, scratch: scratch.into(), crates: Vec::new() })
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

    /// Builds the judge's versions of some crates, once, for this compiler to link.
    pub fn with_crates(&self, crates: &BTreeSet<&Installed>) -> Result<Compiler> {
        if crates.is_empty() {
            return Ok(self.clone());
        }
        let mut manifest =
            "[workspace]\n[package]\nname = 'crates'\nversion = '0.0.0'\nedition = '2018'\n\
            [lib]\npath = 'lib.rs'\n[dependencies]\n"
                .to_owned();
        for Installed { package, version, features } in crates {
            let features = Vec::from_iter(features);
            manifest +=
                &format!("{package:?} = {{ version = {version:?}, features = {features:?} }}\n");
        }
        let mut hasher = DefaultHasher::new();
        (&manifest, &self.version).hash(&mut hasher);
        let folder = self.scratch.join(format!("crates-{:x}", hasher.finish()));
        if !folder.join("lib.rs").exists() {
            fs::create_dir_all(&folder)?;
            fs::write(folder.join("Cargo.toml"), manifest)?;
            fs::write(folder.join("lib.rs"), "")?;
        }
        // Cargo passes flags that only its own rustc is sure to know.
        let beside = self.path.with_file_name(format!("cargo{}", env::consts::EXE_SUFFIX));
        let mut cargo = Command::new(if beside.is_absolute() && beside.exists() {
            beside
        } else {
            "cargo".into()
        });
        cargo.args(["build", "--release", "--target-dir", "../crates"]).env("RUSTC", &self.path);
        let built = artifacts(
            cargo.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback").current_dir(&folder),
        )?;
        ensure!(
            built.iter().any(|artifact| artifact.target.name == "crates"),
            "cannot build the judge's crates in {}",
            folder.display()
        );

        let mut compiler = self.clone();
        for Installed { package, .. } in crates {
            let name = package.replace('-', "_");
            let library =
                built.iter().rfind(|artifact| artifact.target.name.replace('-', "_") == name);
            let file =
                &library.with_context(|| format!("`{package}` has no library"))?.filenames[0];
            compiler.crates.extend(
                [
                    format!("--extern={name}={file}"),
                    format!("-Ldependency={}", file.with_file_name("")),
                ]
                .map(Into::into),
            );
        }
        Ok(compiler)
    }

    /// Compiles `source` as a main.rs that is alone in its folder.
    pub fn compile(&self, source: &str, edition: Edition, flags: &[String]) -> Result<Build> {
        let folder = tempfile::tempdir_in(&self.scratch)?;
        fs::write(folder.path().join("main.rs"), source)?;
        let mut rustc = Command::new(&self.path);
        rustc.args(["main.rs", "-O", "--error-format=json", "--edition", &edition.to_string()]);
        let output = rustc.args(flags).args(&self.crates).current_dir(&folder).output()?;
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
