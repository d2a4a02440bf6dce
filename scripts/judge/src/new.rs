//! `judge new`: the files of a new problem. Nothing here overwrites.

use crate::find::{Contents, Project, lone};
use crate::init::{self, RESERVED};
use crate::out::outln;
use crate::paths::{self, shown};
use crate::status::Status;
use crate::{files, report};
use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Package};
use itertools::Itertools;
use judge_kit::judges::{Judge, Judges};
use judge_kit::samples;
use judge_kit::settings::Settings;
use judge_kit::text::{self, is_visible};
use std::path::{Path, PathBuf};
use std::{env, fs};

pub fn new(project: &Project, ids: &[String], judge: Option<&str>) -> Result<Status> {
    let site = Site::of(project.contents()?)?;
    let judges = &site.contents.home.judges;
    let judge = judge.map(|name| judges.named(name)).transpose()?;
    ensure!(ids.iter().map(|id| id.to_lowercase()).all_unique(), "an id is given twice");
    // A mistake in the last id must not leave the first half made.
    ids.iter().try_for_each(|id| site.check_free(id))?;
    for id in ids {
        let mut settings = Settings::default();
        settings.judge = judge.or_else(|| judge_that_starts(id, judges)).cloned();
        let samples = site.create(id, &settings)?;
        outln!("created {}, for NAME.in and NAME.out", shown(&samples));
    }
    site.mention_init()?;
    Ok(Status::Passed)
}

/// beecrowd, for `beecrowd-1042`.
fn judge_that_starts<'a>(id: &str, judges: &'a Judges) -> Option<&'a Judge> {
    let id = id.to_lowercase().replace('_', "-");
    let starters = judges.all().iter().filter(|judge| id.starts_with(&format!("{}-", judge.name)));
    starters.max_by_key(|judge| judge.name.len())
}

/// Where new solutions go: a package's `src/bin`, or else this folder.
pub struct Site<'a> {
    pub contents: &'a Contents,
    keeper: Keeper<'a>,
    folder: PathBuf,
}

#[derive(Clone, Copy)]
enum Keeper<'a> {
    Nobody,
    /// The package that `judge init` has made in this folder.
    LoneFiles(&'a Path),
    SrcBin(&'a Package),
}

impl<'a> Site<'a> {
    /// Of the packages, one with solutions, and of those the one we stand in.
    pub fn of(contents: &'a Contents) -> Result<Site<'a>> {
        let here = paths::real(&env::current_dir()?);
        let Some(metadata) = &contents.metadata else {
            return Ok(Site { contents, keeper: Keeper::Nobody, folder: here });
        };
        let mut lone_packages = contents.lone_packages.iter();
        if let Some(root) = lone_packages.clone().find(|root| here.starts_with(root)) {
            return Ok(Site { contents, keeper: Keeper::LoneFiles(root), folder: here });
        } else if let Some(root) = lone_packages.next().filter(|_| metadata.packages.len() == 1) {
            return Ok(Site { contents, keeper: Keeper::LoneFiles(root), folder: root.clone() });
        }
        let folder_of = |package: &Package| PathBuf::from(package.manifest_path.with_file_name(""));
        let rank = |package: &&Package| {
            let bin = folder_of(package).join("src/bin");
            let solutions =
                contents.problems.iter().filter(|problem| problem.source.starts_with(&bin)).count();
            (solutions > 0, here.starts_with(folder_of(package)), solutions)
        };
        let package =
            metadata.packages.iter().max_by_key(rank).context("the workspace has no package")?;
        Ok(Site { contents, keeper: Keeper::SrcBin(package), folder: folder_of(package) })
    }

    /// Where an imported problem goes, and as what: `codeforces-2100-c` may be `codeforces-2100/c`.
    pub fn place_of(self, id: &str, settings: &Settings) -> (Site<'a>, String) {
        let judges = &self.contents.home.judges;
        let by_letter = settings.judge.as_ref().is_some_and(|judge| judges.setup(judge).by_letter);
        let Some((contest, letter)) = id.rsplit_once('-').filter(|_| by_letter) else {
            return (self, id.into());
        };
        let is_letter = matches!(letter.as_bytes(), [b'a'..=b'z'] | [b'a'..=b'z', b'0'..=b'9']);
        if !is_letter {
            return (self, id.into());
        } else if let Keeper::SrcBin(_) = self.keeper {
            report::warning(
                "`by-letter` is not applied, since src/bin has no folders for contests",
            );
            return (self, id.into());
        }
        let is_there = self.folder.ends_with(contest);
        let folder = if is_there { self.folder } else { self.folder.join(contest) };
        (Site { folder, ..self }, letter.into())
    }

    pub fn source(&self, id: &str) -> PathBuf {
        match self.keeper {
            Keeper::SrcBin(_) => self.folder.join("src").join("bin").join(format!("{id}.rs")),
            _ => self.folder.join(format!("{id}.rs")),
        }
    }

    /// Says what `judge init` is for, the first time in each bare folder.
    pub fn mention_init(&self) -> Result<()> {
        let note = self.contents.home.target.join("init-mentioned");
        if matches!(self.keeper, Keeper::Nobody) && !note.exists() {
            report::note(
                "`judge init` makes this folder a package, for rust-analyzer and your own libraries",
            );
            files::replace(&note, "")?;
        }
        Ok(())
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

    /// A lone file can import proconio and itertools without being told.
    fn has(&self, name: &str, for_tests: bool) -> bool {
        let Keeper::SrcBin(package) = self.keeper else {
            return ["proconio", "itertools"].contains(&name);
        };
        let mut uses =
            package.dependencies.iter().filter(|used| used.name == name && used.rename.is_none());
        uses.any(|used| used.kind == DependencyKind::Normal || for_tests)
    }

    /// Creates the solution, its test file and its sample folder, and gives that folder.
    pub fn create(&self, id: &str, settings: &Settings) -> Result<PathBuf> {
        self.check_free(id)?;
        let created = |file: &Path, text: &str| {
            files::create(file, text).map(|()| outln!("created {}", shown(file)))
        };
        created(&self.source(id), &self.source_text(id, settings)?)?;
        let as_lone = lone::problem(&self.source(id), self.contents.home.clone());
        let (id, samples) = match self.keeper {
            Keeper::SrcBin(_) => (id, samples::folder(&self.folder, &self.contents.home.root, id)),
            _ => (&*as_lone.id, as_lone.samples.clone()),
        };
        if let Keeper::LoneFiles(root) = self.keeper {
            init::take_in(root, &as_lone)?;
        }
        let interactor = self.folder.join("interactors").join(format!("{id}.rs"));
        let can_stress = ["judge-kit", "proconio", "proptest"].iter().all(|it| self.has(it, true));
        if settings.rules.interactor.is_none() && can_stress {
            let text = include_str!("../templates/test.txt").replace("{id}", id);
            created(&self.test_file(id), &text)?;
        } else if settings.rules.interactor.is_some() && !interactor.exists() {
            created(&interactor, include_str!("../templates/interactor.txt"))?;
        }
        fs::create_dir_all(&samples)
            .with_context(|| format!("cannot create {}", shown(&samples)))?;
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
        let title = settings.title.as_deref().map(one_line).filter(|title| !title.is_empty());
        let (mut header, mut code) = (
            format!("//! # {}\n//!\n", title.as_deref().unwrap_or(id)),
            code.split_inclusive('\n').collect_vec(),
        );
        // What is known of the problem wins over the template's own header, and that over the usual.
        let usual_rules = judges.usual_rules(Some(judge));
        for (key, value) in settings.entries() {
            let value = value.map(|value| one_line(&value));
            let start = format!("//! - {key}:");
            let in_template = code
                .iter()
                .position(|line| line.starts_with(&start))
                .map(|at| code.remove(at)[start.len()..].trim().to_owned());
            let usual = match key {
                "time-limit" => Some(format!("{} s", usual_rules.time().as_secs_f64())),
                "memory-limit" => Some(format!("{} MB", usual_rules.memory_mb())),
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
