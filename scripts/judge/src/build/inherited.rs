//! What a file takes from the package around it, when it is built as a package of its own.

use super::{Recipe, Session};
use crate::find::LonePackage;
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::text;
use std::path::Path;
use toml::{Table, Value, toml};

/// The start of a manifest that has the package's crates, its library and its settings.
pub fn manifest(package: &LonePackage) -> Result<Table> {
    let mut manifest = read(&package.folder, &["dependencies", "target", "features", "lints"])?;
    manifest.extend(read(&package.root, &["patch", "profile", "workspace"])?);
    if let Some(Value::Table(workspace)) = manifest.get_mut("workspace") {
        workspace.retain(|key, _| ["dependencies", "lints"].contains(&key));
    }
    if package.has_library {
        let path = package.folder.to_string_lossy().into_owned();
        let library = toml! { path = path default-features = false };
        table(&mut manifest, "dependencies").insert(package.name.clone(), library.into());
        // In the real package, the library has each feature that a binary has.
        for (feature, others) in &package.features {
            let turned_on = [&others[..], &[format!("{}/{feature}", package.name)]].concat();
            table(&mut manifest, "features").insert(feature.clone(), turned_on.into());
        }
    }
    Ok(manifest)
}

/// A build script that says what the package's own has said, if it has one. That one may read files,
/// so it has to run in its own folder.
pub fn build_script(package: &LonePackage, recipe: &Recipe) -> Result<Option<String>> {
    let (true, Some(target)) = (package.has_build_script, &package.some_target) else {
        return Ok(None);
    };
    let run = Session::open(target, recipe)?.build(&[target], None)?;
    let script = run
        .script_of(&target.manifest)
        .with_context(|| format!("the build script failed:\n{}", run.errors()))?;

    let mut said = vec![
        "rerun-if-changed=build.rs".to_owned(),
        format!("rustc-env=OUT_DIR={}", script.out_dir),
    ];
    said.extend(script.cfgs.iter().map(|setting| format!("rustc-cfg={setting}")));
    said.extend(script.env.iter().map(|(name, value)| format!("rustc-env={name}={value}")));
    let lines = said.iter().map(|line| format!("cargo:{line}\n")).join("");
    Ok(Some(format!("fn main() {{ print!(\"{{}}\", {lines:?}) }}")))
}

/// The table at `key`, which is made if need be.
pub fn table<'a>(manifest: &'a mut Table, key: &str) -> &'a mut Table {
    let value = manifest.entry(key).or_insert(Table::new().into());
    value.as_table_mut().expect("Cargo has read this manifest")
}

/// Some tables of the manifest in `folder`, with paths that hold from anywhere.
fn read(folder: &Path, keys: &[&str]) -> Result<Table> {
    let mut manifest: Table = text::read_string(&folder.join("Cargo.toml"))?.parse()?;
    manifest.retain(|key, _| keys.contains(&key));
    anchor_paths(&mut manifest, folder);
    Ok(manifest)
}

fn anchor_paths(table: &mut Table, folder: &Path) {
    for (key, value) in table.iter_mut() {
        match value {
            Value::String(path) if key == "path" => {
                *path = folder.join(&path).to_string_lossy().into()
            }
            Value::Table(inner) => anchor_paths(inner, folder),
            _ => {}
        }
    }
}
