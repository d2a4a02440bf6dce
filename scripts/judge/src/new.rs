//! `judge new`: the files of a new problem. Nothing here overwrites.

use crate::find::{Contents, Project};
use crate::out::outln;
use crate::paths::shown;
use crate::status::Status;
use crate::{files, report};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Package};
use itertools::Itertools;
use judge_kit::rules::Helper;
use judge_kit::samples;
use judge_kit::settings::Settings;
use judge_kit::text::{self, is_visible};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Names that Cargo or Windows keeps for itself.
pub const RESERVED: [&str; 8] =
    ["build", "deps", "examples", "incremental", "aux", "con", "nul", "prn"];

pub fn new(project: &Project, ids: &[String], judge: Option<&str>) -> Result<Status> {
    let site = Site::of(project.contents()?)?;
    let mut settings = Settings::default();
    settings.judge = judge.map(|name| site.contents.home.judges.named(name)).transpose()?.cloned();
    ensure!(ids.iter().map(|id| id.to_lowercase()).all_unique(), "an id is given twice");
    // A mistake in the last id must not leave the first half made.
    ids.iter().try_for_each(|id| site.check_free(id))?;
    ids.iter().try_for_each(|id| site.create(id, &settings).map(drop))?;
    Ok(Status::Passed)
}

/// Where new solutions go: a package, or this folder if there is none.
pub struct Site<'a> {
    pub contents: &'a Contents,
    package: Option<&'a Package>,
    folder: PathBuf,
}

impl<'a> Site<'a> {
    /// Of the packages, one with solutions, and of those the one we stand in.
    pub fn of(contents: &'a Contents) -> Result<Site<'a>> {
        let here = env::current_dir()?;
        let folder_of = |package: &Package| PathBuf::from(package.manifest_path.with_file_name(""));
        let rank = |package: &&Package| {
            let bin = folder_of(package).join("src/bin");
            let solutions =
                contents.problems.iter().filter(|problem| problem.source.starts_with(&bin)).count();
            (solutions > 0, here.starts_with(folder_of(package)), solutions)
        };
        let package = contents.metadata.as_ref().map(|metadata| {
            metadata.packages.iter().max_by_key(rank).context("the workspace has no package")
        });
        let package = package.transpose()?;
        Ok(Site { contents, package, folder: package.map_or(here.clone(), folder_of) })
    }

    pub fn source(&self, id: &str) -> PathBuf {
        self.folder.join(if self.package.is_some() {
            format!("src/bin/{id}.rs")
        } else {
            format!("{id}.rs")
        })
    }

    /// `tests/common.rs` would clash with the module `tests/common/mod.rs`.
    fn test_file(&self, id: &str) -> PathBuf {
        let suffix = if self.folder.join("tests").join(id).is_dir() { "-stress" } else { "" };
        self.folder.join(format!("tests/{id}{suffix}.rs"))
    }

    fn check_free(&self, id: &str) -> Result<()> {
        let is_plain = id.starts_with(|letter: char| letter.is_ascii_alphanumeric())
            && id.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        ensure!(
            is_plain && id.len() <= 64,
            "an id is up to 64 letters, digits, `-` and `_`, not {id:?}"
        );
        ensure!(!RESERVED.contains(&id.to_lowercase().as_str()), "the name `{id}` is reserved");
        let problems =
            self.contents.problems.iter().filter(|problem| problem.folder == self.folder);
        let namesakes = problems
            .filter(|problem| problem.id.eq_ignore_ascii_case(id))
            .map(|problem| problem.source.clone());
        for file in namesakes.chain([self.source(id), self.test_file(id)]) {
            ensure!(file.symlink_metadata().is_err(), "{} already exists", shown(&file));
        }
        Ok(())
    }

    /// A lone file can import these without being told.
    fn has(&self, name: &str, for_tests: bool) -> bool {
        self.package.map_or(["proconio", "itertools"].contains(&name), |package| {
            let mut uses = package
                .dependencies
                .iter()
                .filter(|used| used.name == name && used.rename.is_none());
            uses.any(|used| used.kind == DependencyKind::Normal || for_tests)
        })
    }

    /// Creates the solution, its test file and its sample folder, and gives that folder.
    pub fn create(&self, id: &str, settings: &Settings) -> Result<PathBuf> {
        self.check_free(id)?;
        let created = |file: &Path, text: &str| {
            files::create(file, text).map(|()| outln!("created {}", shown(file)))
        };
        created(&self.source(id), &self.source_text(id, settings)?)?;
        let interactor = self.folder.join(format!("interactors/{id}.rs"));
        if settings.rules.interactor.is_some() && !interactor.exists() {
            created(&interactor, include_str!("../templates/interactor.txt"))?;
        }
        if ["judge-kit", "proconio", "proptest"].iter().all(|name| self.has(name, true)) {
            if settings.rules.interactor.is_none() {
                created(
                    &self.test_file(id),
                    &include_str!("../templates/test.txt").replace("{id}", id),
                )?;
            }
        } else if self.package.is_some() {
            outln!("no test file: it needs judge-kit, proconio and proptest as dev-dependencies");
        }
        let samples = samples::folder(&self.folder, &self.contents.home.root, id);
        fs::create_dir_all(&samples)
            .with_context(|| format!("cannot create {}", samples.display()))?;
        outln!("created {}, for NAME.in and NAME.out", shown(&samples));
        Ok(samples)
    }

    fn source_text(&self, id: &str, settings: &Settings) -> Result<String> {
        let (judges, rules) = (&self.contents.home.judges, &settings.rules);
        let judge = settings.judge.as_ref().map_or_else(|| judges.named("local"), Ok)?;
        let setup = judges.setup(judge);
        let takes_both = |has: &dyn Fn(&str) -> bool| has("proconio") && has("itertools");
        let is_rich = takes_both(&|name| judge.crates.contains_key(name));
        let code = match &setup.template {
            Some(file) => text::read_string(file).context("the template in judges.toml")?,
            None if is_rich && takes_both(&|name| self.has(name, false)) => {
                include_str!("../templates/atcoder.txt").into()
            }
            None => {
                if is_rich {
                    report::note(&format!(
                        "after `cargo add proconio itertools`, a solution for {} starts with both",
                        judge.name
                    ));
                }
                match (self.has("judge-io", false), self.has("proconio", false)) {
                    (true, _) => include_str!("../templates/judge-io.txt").into(),
                    (_, true) => include_str!("../templates/proconio.txt").into(),
                    _ => include_str!("../templates/std.txt").into(),
                }
            }
        };
        let given = [
            ("judge", settings.judge.as_ref().map(|judge| judge.name.clone())),
            ("url", settings.url.as_ref().map(|url| format!("<{}>", one_line(url)))),
            ("time-limit", rules.time_limit.map(|limit| format!("{} s", limit.as_secs_f64()))),
            ("memory-limit", rules.memory_limit_mb.map(|limit| format!("{limit} MB"))),
            ("compare", None),
            ("input", rules.input.clone()),
            ("output", rules.output.clone()),
            ("interactor", (rules.interactor == Some(Helper::Rust)).then(|| "rust".into())),
        ];
        let title = settings.title.as_deref().map(one_line).filter(|title| !title.is_empty());
        let (mut header, mut code) = (
            format!("//! # {}\n//!\n", title.as_deref().unwrap_or(id)),
            code.split_inclusive('\n').collect_vec(),
        );
        // What is known of the problem wins over the template's own header, and that over the usual.
        for (key, value) in given {
            let start = format!("//! - {key}:");
            let in_template = code
                .iter()
                .position(|line| line.starts_with(&start))
                .map(|at| code.remove(at)[start.len()..].trim().to_owned());
            let usual = match key {
                "time-limit" => Some(format!("{} s", rules.time().as_secs_f64())),
                "memory-limit" => Some(format!("{} MB", rules.memory_mb())),
                "compare" => setup.compare.clone().filter(|_| rules.interactor.is_none()),
                _ => None,
            };
            header
                .extend(value.or(in_template).or(usual).map(|value| format!("{start} {value}\n")));
        }
        Ok(format!("{header}\n{}", code.concat()))
    }
}

/// A line break would end the comment, and rustc refuses text-direction marks in one.
fn one_line(text: &str) -> String {
    let letters =
        text.chars().take(300).map(|letter| if is_visible(letter) { letter } else { ' ' });
    letters.collect::<String>().trim().to_owned()
}

/// Saves each input and answer as `prefix` and the next free number, and gives the inputs' paths.
pub fn add_samples<'a>(
    folder: &Path,
    prefix: &str,
    pairs: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
) -> Result<Vec<PathBuf>> {
    let taken = samples::list(folder)?.cases;
    let names = (1..).map(|number| format!("{prefix}{number}"));
    let free = names.filter(|name| taken.iter().all(|case| case.name != *name));
    let mut saved = Vec::new();
    for ((input, answer), name) in pairs.into_iter().zip(free) {
        let file = folder.join(name + ".in");
        files::create(&file, input)?;
        answer.map_or(Ok(()), |answer| files::create(&file.with_extension("out"), answer))?;
        saved.push(file);
    }
    Ok(saved)
}
