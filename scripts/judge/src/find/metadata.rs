//! `cargo metadata`, asked again only when its answer may have changed.

use super::home::user_cache;
use crate::snapshot::{Snapshot, was_saved_since};
use crate::{files, paths, toolchain};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{Metadata, MetadataCommand};
use itertools::Itertools;
use judge_kit::fingerprint::Fingerprint;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};
use walkdir::WalkDir;

/// The workspace's members, without their dependencies.
pub fn members(manifest: &Path) -> Result<Metadata> {
    let (manifest, here) = (paths::real(manifest), env::current_dir()?);
    let key = Fingerprint::of_path(&manifest).and(here.as_os_str().as_encoded_bytes());
    let kept = user_cache().map(|cache| cache.join("workspaces").join(key.to_string()));
    let saved = kept.as_ref().ok().and_then(|kept| fs::read_to_string(kept).ok());
    if let Some((then, answer)) = saved.as_deref().and_then(|saved| saved.split_once('\n'))
        && let Ok(metadata) = MetadataCommand::parse(answer)
        && Grounds::of(&metadata, &manifest).fingerprint(&here) == then
    {
        return Ok(metadata);
    }

    let started = SystemTime::now();
    let mut cargo = toolchain::cargo();
    cargo.args(["metadata", "--format-version=1", "--no-deps", "--manifest-path"]).arg(&manifest);
    let ran = cargo.output().context("cannot run cargo")?;
    let said = String::from_utf8_lossy(&ran.stderr);
    ensure!(ran.status.success(), "{}{}", said.trim_end(), toolchain::if_too_old(&here));
    let printed = String::from_utf8_lossy(&ran.stdout);
    let answer =
        printed.lines().find(|line| line.starts_with('{')).context("Cargo gave no answer")?;
    let metadata = MetadataCommand::parse(answer)?;

    let grounds = Grounds::of(&metadata, &manifest);
    let fingerprint = grounds.fingerprint(&here);
    let is_steady =
        !grounds.manifests.iter().chain(&grounds.names).any(|path| was_saved_since(path, started));
    if let (Ok(kept), true) = (kept, is_steady) {
        // Without it, the next command only takes longer.
        let _ = files::replace(&kept, format!("{fingerprint}\n{answer}"));
    }
    Ok(metadata)
}

/// What Cargo's answer rests on.
struct Grounds {
    manifests: Vec<PathBuf>,
    /// The members and the targets that Cargo finds by their names.
    names: Vec<PathBuf>,
}

impl Grounds {
    fn of(metadata: &Metadata, manifest: &Path) -> Grounds {
        let mut manifests =
            manifest.ancestors().skip(1).map(|above| above.join("Cargo.toml")).collect_vec();
        let root = metadata.workspace_root.as_std_path();
        manifests.push(root.join("Cargo.toml"));
        let mut names = member_folders(root).unwrap_or_default();
        for package in &metadata.packages {
            let manifest = package.manifest_path.as_std_path();
            manifests.push(manifest.into());
            for (folder, depth) in [("src", 1), ("src/bin", 2), ("examples", 2), ("tests", 1)] {
                let walk = WalkDir::new(manifest.with_file_name(folder)).follow_links(true);
                let entries =
                    walk.min_depth(1).max_depth(depth).sort_by_file_name().into_iter().flatten();
                names.extend(
                    entries
                        .map(|entry| entry.into_path())
                        .filter(|path| path.extension() == Some("rs".as_ref())),
                );
            }
        }
        Grounds { manifests, names }
    }

    fn fingerprint(&self, here: &Path) -> String {
        let mut all = toolchain::surroundings(here)
            .and(Snapshot::of(self.manifests.clone()).fingerprint().to_string());
        for name in &self.names {
            all = all.and(name.as_os_str().as_encoded_bytes());
        }
        all.to_string()
    }
}

/// What the patterns in `workspace.members` match.
fn member_folders(root: &Path) -> Option<Vec<PathBuf>> {
    let manifest: toml::Table = fs::read_to_string(root.join("Cargo.toml")).ok()?.parse().ok()?;
    let root = glob::Pattern::escape(root.to_str()?);
    let mut folders = Vec::new();
    for pattern in manifest.get("workspace")?.get("members")?.as_array()? {
        folders.extend(glob::glob(&format!("{root}/{}", pattern.as_str()?)).ok()?.flatten());
    }
    Some(folders)
}
