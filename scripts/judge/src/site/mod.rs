//! Where new solutions go, and which files each one gets.

mod source;

use crate::files::{self, Change};
use crate::find::{Binary, Contents, LonePackage, Problem, Project, lone};
use crate::out::outln;
use crate::package::{RESERVED, take_in};
use crate::paths::{self, shown};
use crate::report;
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::{DependencyKind, Package, Target};
use itertools::Itertools;
use judge_kit::judges::Judge;
use judge_kit::samples;
use judge_kit::settings::Settings;
use source::source_text;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What an interactor starts as.
const INTERACTOR: &str = include_str!("../../templates/interactor.txt");

/// Where new solutions go: a package's `src/bin`, or else this folder.
pub struct Site<'a> {
    pub contents: &'a Contents,
    keeper: Keeper<'a>,
    folder: PathBuf,
}

#[derive(Clone, Copy)]
enum Keeper<'a> {
    Nobody,
    LoneFiles(&'a Arc<LonePackage>),
    SrcBin(&'a Package),
}

impl<'a> Site<'a> {
    /// Of the packages, the contest that we stand in. Else one with solutions, the nearer first.
    pub fn of(project: &'a Project) -> Result<Site<'a>> {
        let (contents, here) = (project.contents()?, project.standing().to_owned());
        let Some(metadata) = &contents.metadata else {
            return Ok(Site { contents, keeper: Keeper::Nobody, folder: here });
        };
        if let Some(package) = contents.lone_package_around(&here) {
            return Ok(Site { contents, keeper: Keeper::LoneFiles(package), folder: here });
        } else if let ([package], 1) = (&contents.lone_packages[..], metadata.packages.len()) {
            return Ok(Site {
                contents,
                keeper: Keeper::LoneFiles(package),
                folder: package.folder.clone(),
            });
        }
        let folder_of = |package: &Package| PathBuf::from(package.manifest_path.with_file_name(""));
        let rank = |package: &&Package| {
            let bin = folder_of(package).join("src/bin");
            let solutions =
                contents.problems.iter().filter(|problem| problem.source.starts_with(&bin)).count();
            let is_here = here.starts_with(folder_of(package));
            let is_a_contest = folder_of(package) != contents.home.root
                && !package.targets.iter().any(Target::is_lib);
            (is_here && is_a_contest, solutions > 0, is_here, solutions)
        };
        let package =
            metadata.packages.iter().max_by_key(rank).context("the workspace has no package")?;
        Ok(Site { contents, keeper: Keeper::SrcBin(package), folder: folder_of(package) })
    }

    /// That of the solutions here, or the one that a folder is named for, or the one that
    /// `judge init --judge` was given.
    pub fn judge_of_new_solutions(&self) -> Result<Option<Judge>> {
        let judges = &self.contents.home.judges;
        let packages = match self.keeper {
            Keeper::LoneFiles(package) => package.options.judge.as_deref(),
            _ => None,
        };
        let packages = packages.map(|name| judges.named(name)).transpose()?;
        let folders = self.contents.home.judge_of_folders(&self.source("any"));
        Ok(self.neighbours_judge().or(folders.or(packages).cloned()))
    }

    /// The judge that all the solutions in this folder have, of those that have one.
    fn neighbours_judge(&self) -> Option<Judge> {
        let problems = self.contents.problems.iter().filter(|problem| {
            paths::is_same(&problem.folder, &self.folder) && !problem.is_template()
        });
        let judges = problems.filter_map(|problem| problem.judge().ok()?);
        judges.dedup_by(|one, other| one.name == other.name).exactly_one().ok()
    }

    /// Where an imported problem goes, and as what: `codeforces-2100-c` may be `codeforces-2100/c`.
    pub fn place_of(self, id: &str, settings: &Settings) -> (Site<'a>, String) {
        let by_letter = settings.judge.as_ref().is_some_and(|judge| judge.by_letter);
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
            files::apply(&note, Change::Edit(b""))?;
        }
        Ok(())
    }

    /// `tests/common.rs` would clash with the module `tests/common/mod.rs`.
    fn test_file(&self, id: &str) -> PathBuf {
        let suffix = if self.folder.join("tests").join(id).is_dir() { "-stress" } else { "" };
        self.folder.join(format!("tests/{id}{suffix}.rs"))
    }

    pub fn check_free(&self, id: &str) -> Result<()> {
        ensure!(
            !id.contains("://"),
            "the tool does not download. Run `judge listen`, and click the Competitive Companion extension on that page"
        );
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
        // A solution may also be a folder of that name.
        let in_a_folder =
            ["main.rs", "src/main.rs"].map(|main| self.source(id).with_extension("").join(main));
        for file in namesakes.chain([self.source(id), self.test_file(id)]).chain(in_a_folder) {
            ensure!(file.symlink_metadata().is_err(), "{} already exists", shown(&file));
        }
        let samples = self.samples(id);
        // A lone file below gives up a folder that it has put nothing in.
        let is_in_use = match self.keeper {
            Keeper::SrcBin(_) => samples.is_dir(),
            _ => !samples::list(&samples)?.cases.is_empty(),
        };
        let owner = self.contents.problems.iter().find(|problem| problem.samples == samples);
        if let Some(owner) = owner.filter(|_| is_in_use) {
            let (samples, owner) = (shown(&samples), shown(&owner.source));
            bail!("{samples} is for the cases of {owner}; move it, or choose another id");
        }
        Ok(())
    }

    /// The case folder of a new solution. It is never one above that other contests may use.
    pub fn samples(&self, id: &str) -> PathBuf {
        let Keeper::SrcBin(_) = self.keeper else {
            return lone::own_samples(&lone::problem(&self.source(id), self.contents.home.clone()));
        };
        // All the solutions of a package have one `samples`.
        match self.contents.problems.iter().find(|problem| problem.folder == self.folder) {
            Some(neighbour) => neighbour.samples.with_file_name(id),
            None => self.folder.join("samples").join(id),
        }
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

    /// A target that has all the crates of the package, if there is one.
    pub fn some_target(&self) -> Option<&'a Binary> {
        match self.keeper {
            Keeper::Nobody => None,
            Keeper::LoneFiles(package) => package.some_target.as_ref(),
            Keeper::SrcBin(package) => {
                let mut binaries =
                    self.contents.problems.iter().filter_map(|it| it.binary.as_ref());
                binaries.find(|binary| binary.manifest == package.manifest_path && !binary.is_gated)
            }
        }
    }

    /// A file anywhere, to be built as a solution here is. `None` if those have to be in `src/bin`.
    pub fn lone_problem(&self, source: &Path) -> Result<Option<Problem>> {
        let home = &self.contents.home;
        Ok(match self.keeper {
            Keeper::Nobody => Some(lone::problem(source, home.clone())),
            Keeper::LoneFiles(package) => Some(lone::in_package(source, home, package)?),
            Keeper::SrcBin(_) => None,
        })
    }

    /// Creates the solution, its test file and its sample folder.
    pub fn create(&self, id: &str, settings: &Settings) -> Result<()> {
        self.check_free(id)?;
        let (source, samples) = (self.source(id), self.samples(id));
        let mut texts = vec![(source.clone(), source_text(self, id, settings)?)];
        let as_lone = lone::problem(&source, self.contents.home.clone());
        let id = if let Keeper::SrcBin(_) = self.keeper { id } else { &as_lone.id };
        let interactor = self.folder.join("interactors").join(format!("{id}.rs"));
        let can_stress = ["judge-kit", "proconio", "proptest"].iter().all(|it| self.has(it, true));
        if settings.rules.interactor.is_none() && can_stress {
            let text = include_str!("../../templates/test.txt").replace("{id}", id);
            texts.push((self.test_file(id), text));
        } else if settings.rules.interactor.is_some() && !interactor.exists() {
            texts.push((interactor, INTERACTOR.into()));
        }
        let new_files = texts.iter().map(|(file, text)| (file.clone(), text.as_bytes()));
        files::create_all(&new_files.collect_vec())?;
        texts.iter().for_each(|(file, _)| outln!("created {}", shown(file)));

        if let Keeper::LoneFiles(package) = self.keeper {
            take_in(&package.folder, &as_lone)?;
            if let Some(judge) = &settings.judge {
                let problem = lone::in_package(&source, &self.contents.home, package)?;
                problem.versions_unlike(judge).iter().for_each(|remark| report::warning(remark));
            }
        }
        fs::create_dir_all(&samples)
            .with_context(|| format!("cannot create {}", shown(&samples)))?;
        Ok(())
    }
}
