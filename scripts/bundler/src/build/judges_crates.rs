//! Building the crates that a judge has, in its versions and with its compiler.

use super::compiler::{Compiler, UNLOCKS_UNSTABLE};
use crate::crates::Installed;
use crate::read::cargo::{extern_flags, search_flags};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Artifact, Message};
use itertools::Itertools;
use judge_kit::fingerprint::Fingerprint;
use std::collections::BTreeSet;
use std::process::Command;
use std::{env, fs};

impl Compiler {
    /// This compiler, with these crates to link. They are built once.
    pub(crate) fn with_crates(&self, crates: &BTreeSet<&Installed>) -> Result<Compiler> {
        if crates.is_empty() {
            return Ok(self.clone());
        }
        let built = self.build_package(&manifest(crates))?;
        let mut flags = search_flags(&built);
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
            flags.extend(extern_flags(name, library));
        }
        Ok(self.with_flags(flags))
    }

    fn build_package(&self, manifest: &str) -> Result<Vec<Artifact>> {
        let key = Fingerprint::of(manifest).and(self.version.to_string());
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
        Ok(built.collect())
    }
}

/// Of an empty package that depends on `crates`.
fn manifest(crates: &BTreeSet<&Installed>) -> String {
    let mut dependencies = toml::Table::new();
    for (package, asked) in &crates.iter().chunk_by(|installed| &installed.package) {
        let asked = asked.collect_vec();
        let version = asked[0].version.as_str();
        let features = asked.iter().flat_map(|one| one.features.clone()).unique().collect_vec();
        dependencies
            .insert(package.clone(), toml::toml! { version = version features = features }.into());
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
    manifest.to_string()
}
