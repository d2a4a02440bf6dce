//! Finding problems: the only step that knows where things lie.

mod compete;
mod cph;
pub mod lone;
mod problem;
mod workspace;

pub use problem::{ATTEMPT, Binary, Home, Plan, Problem};

use crate::{cli, files, report};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Metadata;
use itertools::Itertools;
use judge_kit::text;
use std::cell::OnceCell;
use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

/// How many folders down to look, where there is no Cargo.toml above.
const DEEPEST: usize = 4;

/// The Cargo workspace that we stand in, or else this folder.
pub struct Project {
    here: PathBuf,
    manifest: Option<PathBuf>,
    /// Read on first use: a path needs none of it.
    contents: OnceCell<Contents>,
}

pub struct Contents {
    pub home: Arc<Home>,
    /// The members only, without their dependencies.
    pub metadata: Option<Metadata>,
    pub problems: Vec<Problem>,
}

impl Project {
    pub fn here(manifest: Option<&Path>) -> Result<Project> {
        let here = env::current_dir().context("cannot read the current folder")?;
        let manifest = manifest.map(PathBuf::from).or_else(|| manifest_above(&here));
        Ok(Project { here, manifest, contents: OnceCell::new() })
    }

    pub fn contents(&self) -> Result<&Contents> {
        if let Some(contents) = self.contents.get() {
            return Ok(contents);
        }
        let contents =
            self.manifest.as_deref().map_or_else(|| loose_folder(&self.here), workspace::load)?;
        Ok(self.contents.get_or_init(|| contents))
    }

    /// The `helpers` of a command are not its solution, even if they were saved last.
    pub fn chosen(&self, choice: &cli::Choice, helpers: &[&String]) -> Result<Problem> {
        choice.id.as_ref().map_or_else(|| self.saved_last(helpers), |id| self.find(id))
    }

    /// The problems that `ids` name; with none, the one saved `last`, or else all.
    pub fn select(&self, ids: &[String], last: bool) -> Result<Vec<Problem>> {
        if last {
            return Ok(vec![self.saved_last(&[])?]);
        } else if !ids.is_empty() {
            let found: Vec<Problem> = ids.iter().map(|id| self.find(id)).try_collect()?;
            return Ok(told_apart(
                found.into_iter().unique_by(|one| (one.source.clone(), one.id.clone())).collect(),
            ));
        }
        let (attempts, problems): (Vec<_>, Vec<_>) =
            self.all()?.into_iter().partition(|problem| problem.lesson.is_some());
        let everything = &self.contents()?.problems;
        for folder in
            everything.iter().map(|problem| &problem.oj).unique().filter(|folder| folder.is_dir())
        {
            if !everything.iter().any(|problem| problem.owns_oj && problem.oj == *folder) {
                let folder = report::path(folder);
                report::warning(&format!(
                    "{folder} could be any of several solutions' cases; name the one, with --dir if it has others"
                ));
            }
        }
        if !attempts.is_empty() {
            report::note(&format!(
                "practice attempts run only by name: {}",
                attempts.iter().map(|one| &one.name).join(", ")
            ));
        }
        Ok(problems)
    }

    /// Every binary in `src/bin`, and every other solution that has cases.
    pub fn all(&self) -> Result<Vec<Problem>> {
        let problems = self
            .contents()?
            .problems
            .iter()
            .filter(|problem| problem.is_solution())
            .cloned()
            .collect_vec();
        ensure!(
            !problems.is_empty(),
            "there is no src/bin/ID.rs, and no other solution with cases; name a file, or `judge new ID` makes one"
        );
        Ok(problems)
    }

    fn saved_last(&self, except: &[&String]) -> Result<Problem> {
        let problems = &self.contents()?.problems;
        let helpers = except
            .iter()
            .filter_map(|name| self.named(name).ok()?)
            .map(|helper| files::real(&helper.source))
            .collect_vec();
        let problems =
            problems.iter().filter(|problem| !helpers.contains(&files::real(&problem.source)));
        let rank = |problem: &&Problem| {
            // A package's other binaries are tools, unless it has nothing else.
            (
                problem.is_lone() || problem.is_solution(),
                problem.source.metadata().and_then(|file| file.modified()).ok(),
            )
        };
        let last = problems.max_by_key(rank).context("there is no solution here")?;
        report::note(&format!("saved last: {}", report::path(&last.source)));
        Ok(last.clone())
    }

    /// The problem at this path or with this id, or the only one whose id has this part.
    pub fn find(&self, part: &str) -> Result<Problem> {
        if let Some(problem) = self.named(part)? {
            return Ok(problem);
        }
        let (problems, lowered) = (&self.contents()?.problems, part.to_lowercase());
        let has = |problem: &Problem, part: &str| problem.id.to_lowercase().contains(part);
        let tests: [&dyn Fn(&Problem) -> bool; 3] = [
            &|problem| problem.in_src_bin && problem.lesson.is_none() && has(problem, &lowered),
            &|problem| has(problem, &lowered),
            &|problem| {
                problem.lesson.is_some()
                    && lowered.strip_prefix(ATTEMPT).is_some_and(|part| has(problem, part))
            },
        ];
        let ids = problems.iter().map(|problem| problem.id.as_str());
        self.first_match(part, &tests)?.with_context(|| {
            format!("no problem matches {part:?}{}", text::did_you_mean(part, ids))
        })
    }

    /// The problem with exactly this path, id or short name.
    pub fn named(&self, name: &str) -> Result<Option<Problem>> {
        if name.ends_with(".rs") {
            return self.at_path(name.as_ref()).map(Some);
        }
        let tests: [&dyn Fn(&Problem) -> bool; 2] =
            [&|problem| problem.id == name || problem.name == name, &|problem| {
                problem.alias.as_deref() == Some(name)
            }];
        self.first_match(name, &tests)
    }

    /// What passes the first test that any passes. Of several, the one in whose package we stand.
    fn first_match(
        &self,
        wanted: &str,
        tests: &[&dyn Fn(&Problem) -> bool],
    ) -> Result<Option<Problem>> {
        for test in tests {
            let matches =
                self.contents()?.problems.iter().filter(|problem| test(problem)).collect_vec();
            let nearest = matches.iter().max_set_by_key(|problem| {
                self.here.starts_with(&problem.folder).then_some(&problem.folder)
            });
            match nearest[..] {
                [] => {}
                [problem] => return Ok(Some((*problem).clone())),
                _ => bail!(
                    "{wanted:?} could be {}",
                    nearest.iter().map(|problem| &problem.name).join(", ")
                ),
            }
        }
        Ok(None)
    }

    fn at_path(&self, path: &Path) -> Result<Problem> {
        ensure!(path.is_file(), "there is no file {}", path.display());
        let source = files::real(path);
        let among = |contents: &Contents| {
            contents.problems.iter().find(|problem| files::real(&problem.source) == source).cloned()
        };
        let found = match manifest_above(&source) {
            Some(manifest) if self.manifest.as_ref() == Some(&manifest) => among(self.contents()?),
            Some(manifest) => among(&workspace::load(&manifest)?),
            None => None,
        };
        // A `[[bin]]` may lie outside its package's folder.
        let elsewhere = || among(self.contents().ok().filter(|_| self.manifest.is_some())?);
        found
            .or_else(|| self.manifest.as_ref().and_then(|_| elsewhere()))
            .map_or_else(|| lone::problem(&source), Ok)
    }
}

fn manifest_above(path: &Path) -> Option<PathBuf> {
    path.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file())
}

/// The packages and lone files in a folder that is no Cargo project itself.
fn loose_folder(folder: &Path) -> Result<Contents> {
    let mut problems: Vec<Problem> = Vec::new();
    let mut walk =
        WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
        let is_skipped = name.starts_with('.')
            || ["target", "checkers", "interactors", "samples"].contains(&&*name);
        let manifest = path.join("Cargo.toml");
        if entry.file_type().is_dir() && (is_skipped || manifest.is_file()) {
            walk.skip_current_dir();
            match (!is_skipped).then(|| workspace::load(&manifest)) {
                Some(Ok(contents)) => problems.extend(contents.problems),
                Some(Err(error)) => {
                    report::warning(&format!("{} is left out: {error:#}", report::path(path)))
                }
                None => {}
            }
        } else if !is_skipped && name.ends_with(".rs") && path.is_file() {
            // An old bundle must not be judged in place of its solution.
            problems
                .extend(Some(lone::problem(path)?).filter(|problem| !problem.home.is_bundle(path)));
        }
    }
    Ok(Contents { home: lone::home(folder)?, metadata: None, problems: told_apart(problems) })
}

/// Where two problems have one id, each goes by its path.
fn told_apart(mut problems: Vec<Problem>) -> Vec<Problem> {
    let counts = problems.iter().map(|problem| problem.id.clone()).counts();
    for problem in problems.iter_mut().filter(|problem| counts[&problem.id] > 1) {
        problem.name = report::path(&problem.source);
    }
    problems
}
