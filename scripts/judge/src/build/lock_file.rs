//! Cargo.lock, which lists every package that a workspace can use.

use serde::Deserialize;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

#[derive(Default, Deserialize)]
struct LockFile {
    package: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    source: Option<String>,
}

/// Those that come from a path or from git. There are none until Cargo has written the file.
pub fn unpublished_packages(root: &Path) -> BTreeSet<String> {
    let text = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    let mut packages = toml::from_str::<LockFile>(&text).unwrap_or_default().package;
    packages.retain(|it| it.source.as_ref().is_none_or(|source| source.starts_with("git+")));
    packages.into_iter().map(|package| package.name).collect()
}
