//! A source file with no Cargo.toml. Its package is made in the user's cache folder.

use super::problem::{Binary, Home, Problem};
use crate::files;
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::judges::{Edition, Judges};
use judge_kit::{samples, text};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder for this user")?.join("judge"))
}

pub fn home(folder: &Path) -> Result<Arc<Home>> {
    let target = cache()?.join(&files::fingerprint(folder)[..8]);
    Ok(Arc::new(Home { root: folder.into(), target, judges: Judges::load(folder)? }))
}

pub fn problem(source: &Path) -> Result<Problem> {
    let folder = source.parent().unwrap_or(source);
    let is_main = source.ends_with("main.rs");
    let id = if is_main { folder.file_name() } else { source.file_stem() }
        .unwrap_or_default()
        .to_string_lossy();
    // In a folder above, `samples/a` may be another contest's, so it counts only if it is there.
    let above = Some(samples::folder(folder, "".as_ref(), &id))
        .filter(|found| found.is_absolute() && found.is_dir());
    let samples = above.unwrap_or(folder.join("samples").join(&*id));
    let mut problem = Problem::new(&id, source.into(), folder.into(), samples, home(folder)?);
    let is_source = |entry: &fs::DirEntry| {
        entry.file_name().as_encoded_bytes().ends_with(b".rs")
            && !problem.home.is_bundle(&entry.path())
    };
    problem.owns_oj = problem.oj.is_dir()
        && (is_main || fs::read_dir(folder)?.flatten().filter(is_source).count() == 1);
    problem.alias = is_main.then(|| "main".into());
    Ok(problem)
}

/// Writes the package, which depends on each known crate that the source mentions.
pub fn package(problem: &Problem) -> Result<Binary> {
    let plain = problem.id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    let name = format!("lone-{plain:.40}-{}", &files::fingerprint(&problem.source)[..8]);
    let folder = problem.home.target.join(&name);
    let (judges, judge) = (&problem.home.judges, problem.judge()?);
    let edition = judge
        .as_ref()
        .and_then(|judge| judge.editions.iter().max().copied())
        .unwrap_or(Edition::E2021);

    let mut known = BTreeMap::new();
    // A crate that its judge lacks can still be inlined, so AtCoder's list serves for any judge.
    for (is_own, judge) in [(false, judges.named("atcoder")?)]
        .into_iter()
        .chain(judge.as_ref().map(|judge| (true, judge)))
    {
        let features = judges.setup(judge).features;
        for (package, version) in &judge.crates {
            let features = features.get(package).cloned().unwrap_or_default();
            known.insert(
                package.as_str(),
                format!("{{ version = {version:?}, features = {features:?} }}"),
            );
        }
        if !is_own {
            known.insert("itertools", "'0.16'".into());
            known.insert("proconio", "{ version = '0.6', features = ['derive'] }".into());
            known.insert("proconio-derive", "'*'".into());
            known.insert("judge-io", "{ path = 'judge-io' }".into());
        }
    }
    let code = code_of(&problem.source);
    known.retain(|package, _| {
        mentions(&code, &package.trim_end_matches("-rs").replace('-', "_"))
            || mentions(&code, &package.replace('-', "_"))
    });
    if known.contains_key("judge-io") {
        let manifest = "[package]\nname = 'judge-io'\nedition = '2018'\n[lib]\npath = 'lib.rs'\n[lints.rust]\nunexpected_cfgs = 'allow'\n";
        for (name, text) in judge_io::SOURCE_TEXT.iter().chain(&[("Cargo.toml", manifest)]) {
            files::update(&folder.join("judge-io").join(name), text)?;
        }
    }
    let path = serde_json::to_string(&problem.source).context("the file's path is not UTF-8")?;
    let dependencies =
        known.iter().map(|(package, wanted)| format!("{package:?} = {wanted}\n")).join("");
    let manifest = folder.join("Cargo.toml");
    files::update(
        &manifest,
        &format!(
            "[workspace]\nresolver = '3'\n[package]\nname = '{name}'\nedition = '{edition}'\n\
         [[bin]]\nname = '{name}'\npath = {path}\n[dependencies]\n{dependencies}"
        ),
    )?;
    // All lone files share one build folder, so each crate is built once.
    Ok(Binary {
        manifest,
        package: name.clone(),
        name,
        is_gated: false,
        folder,
        target: cache()?.join("build"),
    })
}

/// The text of a source file, and of the files beside it that it names as modules.
fn code_of(source: &Path) -> String {
    let read =
        |file: &Path| String::from_utf8_lossy(&text::read(file).unwrap_or_default()).into_owned();
    let code = read(source);
    let modules = code
        .split("mod ")
        .skip(1)
        .filter_map(|rest| rest.split_once(';'))
        .map(|(name, _)| name)
        .filter(|name| !name.contains(char::is_whitespace));
    let paths = code.split('"').filter(|text| text.ends_with(".rs")).map(String::from);
    let files =
        modules.flat_map(|name| [format!("{name}.rs"), format!("{name}/mod.rs")]).chain(paths);
    files.map(|file| read(&source.with_file_name("").join(file))).join("\n") + &code
}

/// Tells whether `name` starts a path or is imported, and is not a module of std or of the file's own.
fn mentions(code: &str, name: &str) -> bool {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    let is_own = code.contains(&format!("mod {name} ")) || code.contains(&format!("mod {name};"));
    !is_own
        && code.match_indices(name).any(|(at, _)| {
            let (before, after) = (&code[..at], &code[at + name.len()..]);
            let statement = before.rsplit(';').next().unwrap_or("");
            let is_start = !before.trim_end_matches("::").ends_with(is_word)
                && !statement.contains("use std::");
            is_start
                && !after.starts_with(is_word)
                && (after.starts_with("::")
                    || before.ends_with("use ")
                    || before.ends_with("crate "))
        })
}
