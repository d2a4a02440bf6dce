//! Which packages get `--overflow-checks` and `--debug`. They are set package by package, so that one
//! build of other people's crates serves for all.

use crate::find::Binary;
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
const ARITHMETIC_CRATE: &str = "num-integer";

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

/// Such as `algo@0.1.0`, if the manifest has that. Cargo refuses a second key for one package.
fn key_in_profile<'a>(package: &str, manifest: &'a Table) -> Option<&'a str> {
    let packages = manifest.get("profile")?.get("release")?.get("package")?.as_table()?;
    packages.keys().map(String::as_str).find(|key| key.split(['@', ':']).next() == Some(package))
}
