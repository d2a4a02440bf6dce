//! The binaries of a Cargo workspace.

use super::problem::{ATTEMPT, Binary, Home, Problem};
use super::{Contents, compete, told_apart};
use anyhow::{Context, Result};
use cargo_metadata::MetadataCommand;
use itertools::Itertools;
use judge_kit::judges::Judges;
use judge_kit::samples;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn load(manifest: &Path) -> Result<Contents> {
    let metadata = MetadataCommand::new().manifest_path(manifest).no_deps().exec();
    let metadata = metadata.context("cannot read the Cargo project")?;
    let root = metadata.workspace_root.as_std_path();
    let home = Arc::new(Home {
        root: root.into(),
        target: metadata.target_directory.clone().into(),
        judges: Judges::load(root)?,
    });
    let mut problems = Vec::new();
    for package in &metadata.packages {
        let folder = PathBuf::from(package.manifest_path.with_file_name("").components().as_path());
        let targets = package.targets.iter().filter(|target| target.is_bin()).collect_vec();
        for target in &targets {
            let (source, id) = (PathBuf::from(&target.src_path), &target.name);
            let entry = compete::entry(&package.metadata, id);
            let stem = source
                .file_stem()
                .map(|stem| stem.to_string_lossy().into_owned())
                .filter(|stem| stem != "main");
            let has_own_folder =
                source.starts_with(folder.join("src/bin")) && source.ends_with("main.rs");
            problems.push(Problem {
                alias: entry.alias.or(stem),
                url: entry.url,
                in_src_bin: source.starts_with(folder.join("src/bin")),
                oj: if has_own_folder {
                    source.with_file_name("test")
                } else {
                    folder.join("test")
                },
                owns_oj: has_own_folder
                    || targets.len() == 1
                    || source == folder.join("src/main.rs"),
                binary: Some(Binary {
                    manifest: package.manifest_path.clone().into(),
                    package: package.name.to_string(),
                    name: id.clone(),
                    is_gated: !target.required_features.is_empty(),
                    folder: root.into(),
                    target: home.target.clone(),
                }),
                ..Problem::new(
                    id,
                    source,
                    folder.clone(),
                    samples::folder(&folder, root, id),
                    home.clone(),
                )
            });
        }
    }
    problems.sort_by(|a, b| (&a.id, &a.source).cmp(&(&b.id, &b.source)));
    for at in 0..problems.len() {
        let Some(id) = problems[at].id.strip_prefix(ATTEMPT) else { continue };
        let is_lesson = |lesson: &&Problem| {
            lesson.id == id && lesson.settings().is_ok_and(|settings| settings.lesson.is_some())
        };
        problems[at].lesson = problems.iter().find(is_lesson).cloned().map(Box::new);
    }
    Ok(Contents { home, metadata: Some(metadata), problems: told_apart(problems) })
}
