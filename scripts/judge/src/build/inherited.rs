//! What a file takes from the package around it, when it is built as a package of its own.

use crate::find::LonePackage;
use anyhow::Result;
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
        table(&mut manifest, "dependencies")
            .insert(package.name.clone(), toml! { path = path }.into());
    }
    Ok(manifest)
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
