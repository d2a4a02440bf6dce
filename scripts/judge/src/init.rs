//! `judge init`: a Cargo package around lone files.

use crate::build::lone as lone_build;
use crate::files::{self, Change};
use crate::find::{Problem, Project, lone};
use crate::out::{errln, outln};
use crate::package::{Manifest, say_what_is_gone};
use crate::paths::shown;
use crate::prepare::prepare;
use crate::report;
use crate::status::Status;
use crate::waiting;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::{Edition, Judge, Judges};
use judge_kit::process;
use std::fs;
use std::path::Path;

/// What a package starts with, and what it also gets if its judge has them.
const STARTING_CRATES: [&str; 2] = ["itertools", "proconio"];
const POPULAR_CRATES: [&str; 3] = ["ac-library-rs", "num", "superslice"];

/// Cargo takes no package that is empty.
const EMPTY_LIBRARY: &str = "//! Code for the solutions to share, as `solutions::NAME`.\n";

pub fn init(project: &Project, judge: Option<&str>) -> Result<Status> {
    let folder = project.folder_to_init()?;
    let judges = Judges::load(&folder)?;
    let chosen = judge.map(|name| judges.named(name)).transpose()?;
    let existing = Manifest::open(&folder)?;
    let mut newcomers = lone::problems(&lone::look_in(&folder).sources)?;
    newcomers.retain(|problem| {
        problem.has_main()
            && !problem.is_template()
            && !existing.as_ref().is_some_and(|manifest| manifest.has(&problem.source))
    });

    let is_new = existing.is_none();
    let mut manifest = match existing {
        Some(manifest) => manifest,
        None => Manifest::start(&folder, commonest_edition(&newcomers, chosen)?)?,
    };
    let was_marked = manifest.mark(&judges)?;
    let gone = if was_marked { manifest.forget_gone() } else { Vec::new() };
    let judge_before = manifest.usual_judge();
    if let Some(judge) = chosen {
        manifest.follow(judge);
    }
    if !was_marked || chosen.is_some() {
        let of_a_file = newcomers.iter().find_map(|problem| problem.judge().ok()?);
        manifest.add_crates(starting_crates(&judges, chosen.or(of_a_file.as_ref()))?)?;
    }
    for problem in &newcomers {
        manifest.add(problem)?;
    }
    let library = folder.join("src").join("lib.rs");
    if manifest.sources().next().is_none() && !library.exists() {
        files::apply(&library, Change::Create(EMPTY_LIBRARY.as_bytes()))?;
    }
    manifest.save()?;
    ignore_target(&folder)?;

    for gone in manifest.sources().filter(|file| !file.exists()) {
        report::warning(&format!("{} is gone; take its [[bin]] out of Cargo.toml", shown(gone)));
    }
    if is_new {
        outln!("created {}; `cargo add` gives it other crates", shown(&folder.join("Cargo.toml")));
    }
    if let Some(judge) = chosen.filter(|judge| !judge.crates.is_empty()) {
        outln!("its crates are in the versions that {} has", judge.name);
    }
    if let Some(judge) = chosen.filter(|judge| Some(&judge.name) != judge_before.as_ref()) {
        let before = judge_before.map_or(String::new(), |name| format!(", and no longer {name}"));
        outln!(
            "the judge of new solutions is {}{before}, unless those beside them have one",
            judge.name
        );
    }
    say_what_is_gone(&gone);
    if !newcomers.is_empty() {
        outln!("took in {}", newcomers.iter().map(|problem| shown(&problem.source)).join(", "));
    } else if !is_new {
        outln!("there is no new file to take in");
    }

    process::on_interrupt(|| {
        waiting::give_up();
        errln!(
            "interrupted; the package works, and the first `test` builds the rest of its crates"
        );
    });
    let project = Project::here(Some(&folder.join("Cargo.toml")))?;
    if prepare(&project, &judges_in_use(&project, manifest.usual_judge())) {
        outln!("its crates are built");
    }
    Ok(Status::Passed)
}

/// The `usual` one, and those of the solutions. A header with a mistake is for `test` to report.
fn judges_in_use(project: &Project, usual: Option<String>) -> Vec<String> {
    let mut names = Vec::from_iter(usual);
    for problem in project.contents().iter().flat_map(|contents| &contents.problems) {
        if problem.package.is_some()
            && let Ok(Some(judge)) = problem.judge()
        {
            names.push(judge.name);
        }
    }
    names.into_iter().unique().collect()
}

/// The one that most of the files had, or else the judge's.
fn commonest_edition(problems: &[Problem], judge: Option<&Judge>) -> Result<Edition> {
    let editions: Vec<Edition> = problems.iter().map(lone_build::edition).try_collect()?;
    let commonest =
        editions.into_iter().counts().into_iter().max_by_key(|&(edition, count)| (count, edition));
    let judges = judge.and_then(|judge| judge.editions.iter().copied().max());
    Ok(commonest.map(|(edition, _)| edition).or(judges).unwrap_or(Edition::E2024))
}

fn starting_crates(judges: &Judges, judge: Option<&Judge>) -> Result<toml::Table> {
    let is_on_judge = |name: &str| judge.is_some_and(|judge| judge.crates.contains_key(name));
    let mut crates = lone_build::known_crates(judges, judge)?;
    crates.retain(|name, _| {
        STARTING_CRATES.contains(&name) || POPULAR_CRATES.contains(&name) && is_on_judge(name)
    });
    Ok(crates)
}

fn ignore_target(folder: &Path) -> Result<()> {
    let file = folder.join(".gitignore");
    let mut bytes = if file.exists() { fs::read(&file)? } else { Vec::new() };
    if String::from_utf8_lossy(&bytes).lines().any(|line| line.trim().trim_matches('/') == "target")
    {
        return Ok(());
    }
    if !bytes.is_empty() && !bytes.ends_with(b"\n") {
        bytes.push(b'\n');
    }
    bytes.extend(b"/target\n");
    files::apply(&file, Change::Edit(&bytes))
}
