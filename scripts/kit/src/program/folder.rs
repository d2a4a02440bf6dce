//! A program that is a folder, as the validators of Kattis's problem packages often are.

use super::compile::{Language, compile};
use crate::cache::Cache;
use crate::fingerprint::Fingerprint;
use crate::text;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use walkdir::WalkDir;

/// The file to run, or the one source file to start from.
pub fn entry_point(folder: &Path, cache: &Path) -> Result<PathBuf> {
    let entries: Vec<_> =
        WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().try_collect()?;
    let files = entries.into_iter().filter(|entry| entry.file_type().is_file());
    let files = files.map(|entry| entry.into_path()).collect_vec();
    files.iter().for_each(|file| text::note_as_read(file));
    if folder.join("build").is_file() {
        return built_by_its_script(folder, &files, cache);
    } else if folder.join("run").is_file() {
        return Ok(folder.join("run"));
    }
    let with = |extensions: &[&str]| {
        let has_one = |file: &&PathBuf| {
            extensions.iter().any(|wanted| file.extension() == Some(wanted.as_ref()))
        };
        files.iter().filter(has_one).cloned().collect_vec()
    };
    let cpp = with(&["cpp", "cc", "cxx", "c"]);
    if !cpp.is_empty() {
        return compile(&cpp, Language::Cpp, cache);
    }
    let mains = ["__main__.py", "main.py", "main.rs"].map(|name| folder.join(name));
    match (mains.into_iter().find(|main| main.is_file()), &with(&["py", "rs"])[..]) {
        (Some(main), _) => Ok(main),
        (None, [only]) => Ok(only.clone()),
        _ => bail!("{} has no `run`, no C++ files, and no main .py or .rs file", folder.display()),
    }
}

/// Runs `build` in a copy of the folder, where it has to leave a program called `run`.
fn built_by_its_script(folder: &Path, files: &[PathBuf], cache: &Path) -> Result<PathBuf> {
    let mut key = Fingerprint::default();
    for file in files {
        key = key
            .and(file.as_os_str().as_encoded_bytes())
            .and(Fingerprint::of_file(file)?.to_string());
    }
    let cache = Cache::at(&cache.join("helpers").join(Fingerprint::of_path(folder).short()))?;
    let built = cache.find_or_make(&key, |draft| {
        for file in files {
            let copy = draft.join(file.strip_prefix(folder)?);
            fs::create_dir_all(copy.with_file_name(""))?;
            fs::copy(file, copy)?;
        }
        let script = folder.join("build");
        let ran = Command::new(draft.join("build")).current_dir(draft).output();
        let ran = ran.with_context(|| format!("cannot run {}", script.display()))?;
        let said = String::from_utf8_lossy(&ran.stderr);
        ensure!(ran.status.success(), "{} failed:\n{said}", script.display());
        ensure!(draft.join("run").is_file(), "{} did not make `run`", script.display());
        Ok(())
    })?;
    Ok(built.join("run"))
}
