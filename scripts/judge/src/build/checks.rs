//! Which packages get `--overflow-checks` and `--debug`. They are set package by package, so that one
//! build of other people's crates serves for all.

use super::messages::{CargoRun, is_local};
use crate::find::{Binary, imported_as};
use anyhow::{Context, Result, ensure};
use cargo_config2::{Config, Walk};
use judge_kit::referee::Checks;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use toml::Table;

const OVERFLOW: &[&str] = &["overflow-checks=true"];
const DEBUG: &[&str] =
    &["overflow-checks=true", "debug-assertions=true", "debug=true", "strip='none'", "opt-level=1"];

/// A published crate's generic code is compiled with the solution, and so has its checks. This one
/// has `lcm` for each type of integer.
pub const ARITHMETIC_CRATE: &str = "num-integer";

#[derive(Default, Deserialize)]
struct LockFile {
    package: Vec<LockedPackage>,
}

#[derive(Deserialize)]
struct LockedPackage {
    name: String,
    source: Option<String>,
}

/// Cargo's flags for these checks. They reach the packages that Cargo.lock names, and those that
/// an `earlier` run has built.
pub fn flags(checks: Checks, binary: &Binary, earlier: Option<&CargoRun>) -> BTreeSet<String> {
    let settings = match checks {
        Checks::None => return BTreeSet::new(),
        Checks::Overflow => OVERFLOW,
        Checks::Debug => DEBUG,
    };
    let mut checked = vec![(binary.package.clone(), settings)];
    let lock: LockFile = read_toml(&binary.root.join("Cargo.lock"));
    for LockedPackage { name, source } in lock.package {
        if source.is_none_or(|source| source.starts_with("git+")) {
            checked.push((name, settings));
        } else if name == ARITHMETIC_CRATE {
            checked.push((name, OVERFLOW));
        }
    }
    // Cargo.lock does not show a `paths` override, and a setting can move the file.
    for artifact in earlier.iter().flat_map(|run| run.artifacts()) {
        if is_local(&artifact.package_id) || artifact.package_id.repr.contains("git+") {
            let manifest: Table = read_toml(artifact.manifest_path.as_ref());
            let name = manifest.get("package").and_then(|package| package.get("name")?.as_str());
            checked.extend(name.map(|name| (name.to_owned(), settings)));
        } else if imported_as(&artifact.target.name) == imported_as(ARITHMETIC_CRATE) {
            checked.push((ARITHMETIC_CRATE.into(), OVERFLOW));
        }
    }

    let keys = keys_in_profile(&binary.root);
    let mut flags = BTreeSet::new();
    for (package, settings) in &checked {
        // Cargo refuses a second key for one package, so take the user's, such as `algo@0.1.0`.
        let users_key = keys.iter().find(|key| key.split(['@', ':']).next() == Some(package));
        let key = users_key.unwrap_or(package);
        for setting in *settings {
            flags.insert(format!("--config=profile.release.package.'{key}'.{setting}"));
        }
    }
    flags
}

/// Those of `profile.release.package`, in the manifest and in Cargo's settings.
fn keys_in_profile(root: &Path) -> Vec<String> {
    let mut keys = Vec::new();
    for file in Walk::new(root).chain([root.join("Cargo.toml")]) {
        let settings: Table = read_toml(&file);
        let release = settings.get("profile").and_then(|profiles| profiles.get("release"));
        if let Some(packages) = release.and_then(|release| release.get("package")?.as_table()) {
            keys.extend(packages.keys().cloned());
        }
    }
    keys
}

/// What is wrong with such a file is for Cargo to say.
fn read_toml<T: DeserializeOwned + Default>(file: &Path) -> T {
    toml::from_str(&fs::read_to_string(file).unwrap_or_default()).unwrap_or_default()
}

/// rustc gets `rustflags` after the profile, so they can undo the checks.
pub fn ensure_not_undone(run: &CargoRun, binary: &Binary) -> Result<()> {
    let config = Config::load_with_cwd(&binary.root).context("cannot read Cargo's settings")?;
    let rustflags = config.rustflags(config.host_triple()?)?.unwrap_or_default().flags;
    let mut options = vec!["overflow-checks"];
    // Where a profile has debug assertions, Cargo leaves it to those to bring the overflow checks.
    let mut own = run.artifacts().filter(|artifact| is_local(&artifact.package_id));
    if own.any(|artifact| artifact.profile.debug_assertions) {
        options.push("debug-assertions");
    }
    for option in options {
        ensure!(
            !is_turned_off(option, &rustflags),
            "the checks cannot be built in, since `{option}` is turned off in RUSTFLAGS or in Cargo's `rustflags`"
        );
    }
    Ok(())
}

/// Of rustc's `-C` options, the last one counts, and `_` may stand for `-`.
fn is_turned_off(option: &str, rustflags: &[String]) -> bool {
    let mut is_off = false;
    for flag in rustflags {
        let setting = flag.trim_start_matches("--codegen=").trim_start_matches("-C");
        let (name, value) = setting.split_once('=').unwrap_or((setting, "on"));
        if name.replace('_', "-") == option {
            is_off = ["n", "no", "off", "false"].contains(&value);
        }
    }
    is_off
}
