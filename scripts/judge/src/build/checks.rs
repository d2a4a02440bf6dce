//! Which packages get `--overflow-checks` and `--debug`. They are set package by package, so that one
//! build of other people's crates serves for all.

use super::messages::{CargoRun, is_local};
use crate::find::Binary;
use crate::paths::shown;
use anyhow::{Context, Result, ensure};
use cargo_config2::Config;
use judge_kit::referee::Checks;
use serde::Deserialize;
use std::collections::BTreeSet;
use std::fs;
use toml::Table;

const OVERFLOW: &[&str] = &["overflow-checks=true"];
const DEBUG: &[&str] =
    &["overflow-checks=true", "debug-assertions=true", "debug=true", "strip='none'", "opt-level=1"];

/// A published crate's generic code is compiled with the solution, and so has its checks. This one
/// has `lcm` for each type of integer.
pub const ARITHMETIC_CRATE: &str = "num-integer";

#[derive(Default, Deserialize)]
struct LockFile {
    package: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    source: Option<String>,
}

/// Cargo's flags for these checks. They reach a library once Cargo.lock names it.
pub fn flags(checks: Checks, binary: &Binary) -> BTreeSet<String> {
    let settings = match checks {
        Checks::None => return BTreeSet::new(),
        Checks::Overflow => OVERFLOW,
        Checks::Debug => DEBUG,
    };
    let read = |name: &str| fs::read_to_string(binary.root.join(name)).unwrap_or_default();
    let lock: LockFile = toml::from_str(&read("Cargo.lock")).unwrap_or_default();
    let manifest: Table = read("Cargo.toml").parse().unwrap_or_default();

    let mut checked = vec![(binary.package.as_str(), settings)];
    for Package { name, source } in &lock.package {
        if source.as_ref().is_none_or(|source| source.starts_with("git+")) {
            checked.push((name, settings));
        } else if name == ARITHMETIC_CRATE {
            checked.push((name, OVERFLOW));
        }
    }
    let mut flags = BTreeSet::new();
    for (package, settings) in checked {
        let key = key_in_profile(package, &manifest).unwrap_or(package);
        for setting in settings {
            flags.insert(format!("--config=profile.release.package.'{key}'.{setting}"));
        }
    }
    flags
}

/// A program that was built without the checks must not pass for a checked one.
pub fn ensure_built_in(run: &CargoRun, binary: &Binary) -> Result<()> {
    let config = Config::load_with_cwd(&binary.root).context("cannot read Cargo's settings")?;
    let rustflags = config.rustflags(config.host_triple()?)?.unwrap_or_default().flags;
    for artifact in run.artifacts().filter(|artifact| is_local(&artifact.package_id)) {
        let manifest = shown(artifact.manifest_path.as_ref());
        // Cargo.lock may not have named the package.
        ensure!(artifact.profile.overflow_checks, "Cargo did not build the checks into {manifest}");

        // rustc gets `rustflags` after the profile, so they win. Where the profile has debug
        // assertions, Cargo leaves it to those to bring the overflow checks.
        let mut options = vec!["overflow-checks"];
        if artifact.profile.debug_assertions {
            options.push("debug-assertions");
        }
        for option in options {
            ensure!(
                !is_turned_off(option, &rustflags),
                "the checks cannot be built in, since `{option}` is turned off in RUSTFLAGS or in Cargo's `rustflags`"
            );
        }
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

/// Such as `algo@0.1.0`, if the manifest has that. Cargo refuses a second key for one package.
fn key_in_profile<'a>(package: &str, manifest: &'a Table) -> Option<&'a str> {
    let packages = manifest.get("profile")?.get("release")?.get("package")?.as_table()?;
    packages.keys().map(String::as_str).find(|key| key.split(['@', ':']).next() == Some(package))
}
