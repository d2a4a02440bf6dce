//! `judge new`: the files of a new problem. Nothing here overwrites.

use crate::workspace::{Workspace, folder_of};
use crate::{Status, report};
use anstream::println;
use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Package};
use judge_kit::header::Header;
use judge_kit::samples;
use judge_kit::text::is_visible;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Names that Cargo or Windows keeps for itself.
const RESERVED: [&str; 8] =
    ["build", "deps", "examples", "incremental", "aux", "con", "nul", "prn"];

pub fn new(workspace: &Workspace, id: &str, judge: Option<&str>) -> Result<Status> {
    let judge = judge.map(|name| workspace.judges.named(name)).transpose()?.cloned();
    create(workspace, id, &Header { judge, ..Header::default() })?;
    Ok(Status::Passed)
}

/// Creates the solution, its test file and its sample folder, and gives that folder.
pub fn create(workspace: &Workspace, id: &str, header: &Header) -> Result<PathBuf> {
    let is_plain = id.starts_with(|letter: char| letter.is_ascii_alphanumeric())
        && id.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
    ensure!(
        is_plain && id.len() <= 64,
        "an id is up to 64 letters, digits, `-` and `_`, not {id:?}"
    );
    ensure!(!RESERVED.contains(&id.to_lowercase().as_str()), "the name `{id}` is reserved");
    let package = home(workspace)?;
    let folder = folder_of(package);
    let (source, test) =
        (folder.join(format!("src/bin/{id}.rs")), folder.join(format!("tests/{id}.rs")));
    let targets = workspace.metadata.packages.iter().flat_map(|package| &package.targets);
    let namesakes =
        targets.filter(|target| target.is_bin() && target.name.eq_ignore_ascii_case(id));
    for file in namesakes.map(|target| target.src_path.as_std_path()).chain([&*source, &*test]) {
        ensure!(file.symlink_metadata().is_err(), "{} already exists", report::path(file));
    }

    let has = |name: &str, for_tests: bool| {
        let mut uses =
            package.dependencies.iter().filter(|used| used.name == name && used.rename.is_none());
        uses.any(|used| used.kind == DependencyKind::Normal || for_tests)
    };
    let code = match (has("judge-io", false), has("proconio", false)) {
        (true, _) => include_str!("../templates/judge-io.txt"),
        (_, true) => include_str!("../templates/proconio.txt"),
        _ => include_str!("../templates/std.txt"),
    };
    write_new(&source, &format!("{}\n{code}", header_text(id, header)))?;
    println!("created {}", report::path(&source));
    if ["judge-kit", "proconio", "proptest"].iter().all(|name| has(name, true)) {
        write_new(&test, &include_str!("../templates/test.txt").replace("{id}", id))?;
        println!("created {}", report::path(&test));
    } else {
        println!("no test file: it needs judge-kit, proconio and proptest as dev-dependencies");
    }
    let samples = samples::folder(folder, workspace.root(), id);
    fs::create_dir_all(&samples).with_context(|| format!("cannot create {}", samples.display()))?;
    println!("created {}, for NAME.in and NAME.out", report::path(&samples));
    Ok(samples)
}

/// The package for a new solution: one with solutions, and of those the one we stand in.
pub fn home(workspace: &Workspace) -> Result<&Package> {
    let here = env::current_dir()?;
    let rank = |package: &&Package| {
        let solutions =
            workspace.solutions.iter().filter(|solution| solution.package.id == package.id).count();
        (solutions > 0, here.starts_with(folder_of(package)), solutions)
    };
    workspace.metadata.packages.iter().max_by_key(rank).context("the workspace has no package")
}

fn header_text(id: &str, header: &Header) -> String {
    // A line break would end the comment, and rustc refuses text-direction marks in one.
    let one_line = |text: &str| {
        let letters =
            text.chars().take(300).map(|letter| if is_visible(letter) { letter } else { ' ' });
        letters.collect::<String>().trim().to_owned()
    };
    let title = header.title.as_deref().map(one_line).filter(|title| !title.is_empty());
    let mut text = format!("//! # {}\n//!\n", title.as_deref().unwrap_or(id));
    if let Some(judge) = &header.judge {
        text += &format!("//! - judge: {}\n", judge.name);
    }
    if let Some(url) = &header.url {
        text += &format!("//! - url: <{}>\n", one_line(url));
    }
    text += &format!("//! - time-limit: {} s\n", header.time_limit.as_secs_f64());
    text + &format!("//! - memory-limit: {} MB\n", header.memory_limit_mb)
}

/// Saves each input and answer as `prefix` and the next free number, and gives the inputs' paths.
pub fn add_samples<'a>(
    folder: &Path,
    prefix: &str,
    pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Vec<PathBuf>> {
    let taken = samples::cases(folder).unwrap_or_default();
    let names = (1..).map(|number| format!("{prefix}{number}"));
    let free = names.filter(|name| taken.iter().all(|case| case.name != *name));
    let mut saved = Vec::new();
    for ((input, answer), name) in pairs.into_iter().zip(free) {
        let file = folder.join(name + ".in");
        write_new(&file, input)?;
        write_new(&file.with_extension("out"), answer)?;
        saved.push(file);
    }
    Ok(saved)
}

fn write_new(file: &Path, text: &str) -> Result<()> {
    fs::create_dir_all(file.with_file_name(""))
        .and_then(|()| fs::File::create_new(file)?.write_all(text.as_bytes()))
        .with_context(|| format!("cannot create {}", file.display()))
}
