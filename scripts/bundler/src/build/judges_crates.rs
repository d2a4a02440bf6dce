//! Building the crates that a judge has, in its versions and with its compiler.

use super::compiler::{Compiler, UNLOCKS_UNSTABLE};
use super::shared_lock::SharedLock;
use crate::crates::{Crate, Dependency, Installed};
use crate::read::cargo::{extern_flags, search_flags};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use judge_kit::cache;
use judge_kit::fingerprint::Fingerprint;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The build folder of the solution's crates. If the judge's crates are built there too, Cargo
/// reuses those that it has already built.
#[derive(Clone, Debug)]
pub(super) struct CargosFolder {
    target: PathBuf,
    lock: SharedLock,
    /// The judge's crates that are built there. All are asked for again, even unused ones, so that
    /// Cargo unifies features in the same way and can reuse its builds.
    built: BTreeSet<Installed>,
}

impl Compiler {
    /// Call this only on the compiler with which Cargo has built `crates`. `root` is the
    /// workspace's folder, and `target` the build folder.
    pub fn sharing_cargos_build(self, crates: &[Crate], root: &Path, target: &Path) -> Compiler {
        let mut built = BTreeSet::new();
        let users = crates.iter().filter(|krate| krate.is_users());
        for dependency in users.flat_map(|krate| krate.externs.values()) {
            if let Dependency::OnJudge(installed) = dependency
                && installed.is_built
            {
                built.insert(installed.clone());
            }
        }
        let cargos = CargosFolder { target: target.into(), lock: SharedLock::within(root), built };
        let mut compiler = self;
        compiler.cargos = Some(cargos);
        compiler
    }

    /// Where the judge's crates include `package`, this compiler builds it with overflow checks.
    pub fn checking_overflow_in(mut self, package: &'static str) -> Compiler {
        self.checked_crate = Some(package);
        self
    }

    /// This compiler, with the flags that link these crates. Cargo builds them if it has not yet.
    pub(crate) fn with_crates(&self, crates: &BTreeSet<&Installed>) -> Result<Compiler> {
        if crates.is_empty() {
            return Ok(self.clone());
        }
        let built = self.build_crates(crates)?;
        let mut flags = search_flags(&built);
        for Installed { package, library: name, version, .. } in
            crates.iter().unique_by(|one| &one.package)
        {
            // Another of the judge's crates may depend on another version of this one.
            let same_name =
                built.iter().filter(|artifact| artifact.target.name.replace('-', "_") == *name);
            let asked = format!("@{}", version.trim_start_matches('='));
            let library = same_name.max_by_key(|artifact| {
                (artifact.package_id.repr.contains(&asked), artifact.profile.opt_level != "0")
            });
            let library = library.with_context(|| format!("`{package}` has no library"))?;
            flags.extend(extern_flags(name, library));
        }
        Ok(self.with_flags(flags))
    }

    fn build_crates(&self, crates: &BTreeSet<&Installed>) -> Result<Vec<Artifact>> {
        let home = self.scratch.join(format!("crates-{}", self.version));
        cache::mark_as_used(&home);
        if let Some(CargosFolder { target, lock, built }) = &self.cargos {
            let all = crates.iter().copied().chain(built).collect();
            let package = write_package(&home, &manifest(&all, self.checked_crate), lock)?;
            return self.build_package(&package, target);
        }
        let lock = SharedLock::within(&home);
        let package = write_package(&home, &manifest(crates, self.checked_crate), &lock)?;
        let built = self.build_package(&package, &home.join("build"))?;
        lock.learn_from(&package)?;
        Ok(built)
    }

    fn build_package(&self, folder: &Path, target: &Path) -> Result<Vec<Artifact>> {
        // Prefer the Cargo beside this rustc. A newer one may pass flags that this rustc lacks.
        let beside = self.path.with_file_name(format!("cargo{}", env::consts::EXE_SUFFIX));
        let mut cargo = Command::new("cargo");
        if beside.is_absolute() && beside.exists() {
            cargo = Command::new(beside);
            cargo.env_remove(UNLOCKS_UNSTABLE);
        }
        cargo.args(["build", "--release", "--target-dir"]).arg(target);
        cargo.env("CARGO_BUILD_BUILD_DIR", target).env("RUSTC", &self.path);
        cargo.arg("--message-format=json-render-diagnostics").current_dir(folder);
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
        Ok(built.collect())
    }
}

/// Makes an empty package with this manifest, and gives its folder.
fn write_package(home: &Path, manifest: &str, lock: &SharedLock) -> Result<PathBuf> {
    let lock = lock.text();
    let folder = home.join(Fingerprint::of(manifest).and(&lock).short());
    cache::mark_as_used(&folder);
    if !folder.join("lib.rs").exists() {
        fs::write(folder.join("Cargo.toml"), manifest)?;
        if !lock.is_empty() {
            fs::write(folder.join("Cargo.lock"), lock)?;
        }
        fs::write(folder.join("lib.rs"), "")?;
    }
    Ok(folder)
}

fn manifest(crates: &BTreeSet<&Installed>, checked_crate: Option<&str>) -> String {
    let mut dependencies = toml::Table::new();
    for (package, asked) in &crates.iter().chunk_by(|installed| &installed.package) {
        let asked = asked.collect_vec();
        let version = asked[0].version.as_str();
        let features = asked.iter().flat_map(|one| one.features.clone()).unique().collect_vec();
        dependencies
            .insert(package.clone(), toml::toml! { version = version features = features }.into());
    }
    let mut profiles = toml::Table::new();
    if let Some(package) = checked_crate {
        profiles.insert(package.into(), toml::toml! { overflow-checks = true }.into());
    }
    let manifest = toml::toml! {
        dependencies = dependencies
        profile.release.package = profiles
        [workspace]
        [package]
        name = "judges-crates"
        version = "0.0.0"
        edition = "2018"
        [lib]
        path = "lib.rs"
    };
    manifest.to_string()
}
