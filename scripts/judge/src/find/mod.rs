//! Finding problems, and their cases in every layout. It prints nothing, and gives its
//! warnings to its caller.

mod contents;
mod found;
mod home;
mod layouts;
pub mod lone;
mod metadata;
mod names;
mod problem;
mod versions;

pub use contents::Contents;
pub use found::{ADDED, STRESS};
pub use home::user_cache;
pub use metadata::members;
pub use problem::{ATTEMPT, Binary, Kind, LonePackage, Problem};
pub use versions::imported_as;

use crate::paths::{self, shown};
use anyhow::{Context, Result, ensure};
use contents::told_apart;
use itertools::Itertools;
use layouts::LAYOUTS;
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The Cargo workspace that we stand in, or else this folder.
pub struct Project {
    here: PathBuf,
    manifest: Option<PathBuf>,
    /// The user named the manifest, so the folder that we stand in says nothing.
    is_chosen: bool,
    /// Read on first use: a path needs none of it.
    contents: OnceCell<Contents>,
}

/// Some problems, and what the user should know of the choice.
#[derive(Default)]
pub struct Selection {
    pub problems: Vec<Problem>,
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
}

impl Project {
    pub fn here(manifest: Option<&Path>) -> Result<Project> {
        let here = env::current_dir().context("cannot read the current folder")?;
        Ok(Project::at(here, manifest))
    }

    /// The project of a command that is run in the folder `here`.
    pub fn at(here: PathBuf, manifest: Option<&Path>) -> Project {
        let is_chosen = manifest.is_some();
        let manifest = manifest.map(PathBuf::from).or_else(|| manifest_above(&here));
        Project { here, manifest, is_chosen, contents: OnceCell::new() }
    }

    pub fn contents(&self) -> Result<&Contents> {
        if let Some(contents) = self.contents.get() {
            return Ok(contents);
        }
        let contents = match &self.manifest {
            Some(manifest) => Contents::of_workspace(manifest)?,
            None => Contents::of_folder(&self.here)?,
        };
        Ok(self.contents.get_or_init(|| contents))
    }

    /// The package of lone files that we stand in, or else this folder.
    pub fn folder_to_init(&self) -> Result<PathBuf> {
        let Some(manifest) = &self.manifest else { return Ok(self.here.clone()) };
        let folder = paths::real(manifest).with_file_name("");
        let is_ours = self.is_chosen || self.contents()?.lone_package_around(&folder).is_some();
        Ok(if is_ours { folder } else { self.here.clone() })
    }

    /// The problems that `ids` name, each of which may be a folder. With no id, all that are here.
    pub fn select(&self, ids: &[String]) -> Result<Selection> {
        if ids.is_empty() {
            return solutions_among(&self.nearby()?, &self.contents()?.warnings);
        }
        let mut selection = Selection::default();
        for id in ids {
            let is_folder = Path::new(id).is_dir();
            let is_only_a_path = id.contains(['/', '\\']) || id == "." || id == "..";
            match if is_folder && is_only_a_path { None } else { Some(self.find(id)) } {
                Some(Ok(problem)) => selection.problems.push(problem),
                Some(Err(error)) if !is_folder => return Err(error),
                _ => {
                    let below = self.below(id.as_ref()).with_context(|| format!("in {id}"))?;
                    selection.problems.extend(below.problems);
                    selection.warnings.extend(below.warnings);
                    selection.notes.extend(below.notes);
                }
            }
        }
        let problems =
            selection.problems.into_iter().unique_by(|one| (one.source.clone(), one.id.clone()));
        Ok(Selection { problems: told_apart(problems.collect()), ..selection })
    }

    /// Every binary in `src/bin`, and every other solution that has cases. Attempts are among them.
    pub fn all(&self) -> Result<Vec<Problem>> {
        solutions(&self.nearby()?)
    }

    /// The problems in the folder that we stand in, such as a contest's. In a folder of a Cargo
    /// project that has none, such as `samples`, they are all of the project's.
    fn nearby(&self) -> Result<Vec<Problem>> {
        let (contents, here) = (self.contents()?, paths::real(&self.here));
        let mut problems = contents.problems.clone();
        problems.retain(|problem| paths::real(&problem.source).starts_with(&here));
        let is_in_a_part = !self.is_chosen && here != paths::real(&contents.home.root);
        let is_a_contest = contents.lone_package_around(&here).is_some()
            || problems.iter().any(Problem::is_solution);
        Ok(if is_in_a_part && is_a_contest {
            told_apart(problems)
        } else {
            contents.problems.clone()
        })
    }

    /// The solution that was saved last. A command's `helpers` are not solutions, nor is a generator.
    pub fn saved_last(&self, helpers: &[&String]) -> Result<Problem> {
        let helpers = helpers.iter().filter_map(|name| self.named(name).ok()?).collect_vec();
        let is_helper = |problem: &Problem| {
            helpers.iter().any(|helper| paths::is_same(&helper.source, &problem.source))
        };
        let nearby = self.nearby()?;
        let mut problems = nearby.iter().filter(|problem| !is_helper(problem)).collect_vec();
        problems.sort_by_cached_key(|problem| {
            problem.source.metadata().and_then(|file| file.modified()).ok()
        });
        // A package's other binaries are tools, unless it has nothing else.
        let is_solution = |problem: &Problem| {
            let may_be_one =
                problem.is_in_src_bin() || problem.source.parent() == Some(&problem.folder);
            problem.has_cases() || (may_be_one && !looks_like_a_generator(problem))
        };
        let last = problems.iter().rfind(|problem| is_solution(problem)).or(problems.last());
        Ok((*last.context("there is no solution here")?).clone())
    }

    /// The problem at this path or with this id, or the only one that this part of an id can mean.
    pub fn find(&self, part: &str) -> Result<Problem> {
        if let Some(problem) = self.named(part)? {
            return Ok(problem);
        }
        let Contents { problems, warnings, .. } = self.contents()?;
        let found = names::roughly(problems, part, &self.here)?.cloned();
        found.with_context(|| {
            let hint = if Path::new(&format!("{part}.rs")).is_file() {
                format!("; {part}.rs is no binary of this package, and `judge init` makes it one")
            } else {
                judge_kit::spelling::did_you_mean(
                    part,
                    problems.iter().map(|problem| problem.id.as_str()),
                )
            };
            [format!("no problem matches {part:?}{hint}")].iter().chain(warnings).join("\n")
        })
    }

    /// The problem with exactly this path, id or short name.
    pub fn named(&self, name: &str) -> Result<Option<Problem>> {
        if name.to_lowercase().ends_with(".rs") {
            return self.at_path(name.as_ref()).map(Some);
        }
        Ok(names::exactly(&self.contents()?.problems, name, &self.here)?.cloned())
    }

    fn at_path(&self, path: &Path) -> Result<Problem> {
        ensure!(path.is_file(), "there is no file {}", shown(path));
        let source = paths::real(path);
        let among = |contents: &Contents| {
            let known =
                contents.problems.iter().find(|problem| paths::is_same(&problem.source, &source));
            let package = contents.lone_package_around(&source);
            known.cloned().or_else(|| lone::in_package(&source, &contents.home, package?).ok())
        };
        let mut found = match manifest_above(&source) {
            Some(manifest) if self.manifest.as_ref() == Some(&manifest) => among(self.contents()?),
            Some(manifest) => among(&Contents::of_workspace(&manifest)?),
            None => None,
        };
        // A `[[bin]]` may lie outside its package's folder.
        if found.is_none() && self.manifest.is_some() {
            found = self.contents().ok().and_then(among);
        }
        found.map_or_else(|| lone::at(&source), Ok)
    }

    fn below(&self, folder: &Path) -> Result<Selection> {
        let folder = paths::real(folder);
        if let Some(manifest) = manifest_above(&folder) {
            let mut problems = Contents::of_workspace(&manifest)?.problems;
            problems.retain(|problem| paths::real(&problem.source).starts_with(&folder));
            if !problems.is_empty() {
                return solutions_among(&problems, &[]);
            }
        }
        let contents = Contents::of_folder(&folder)?;
        solutions_among(&contents.problems, &contents.warnings)
    }
}

fn manifest_above(path: &Path) -> Option<PathBuf> {
    path.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file())
}

fn solutions(problems: &[Problem]) -> Result<Vec<Problem>> {
    let solutions = problems.iter().filter(|problem| problem.is_solution()).cloned().collect_vec();
    ensure!(
        !solutions.is_empty(),
        "there is no src/bin/ID.rs, and no other solution with cases; name a file, or `judge new ID` makes one"
    );
    Ok(solutions)
}

/// The solutions that run when none is named.
fn solutions_among(problems: &[Problem], warnings: &[String]) -> Result<Selection> {
    let mut warnings = warnings.to_vec();
    for layout in LAYOUTS {
        let sharers =
            problems.iter().filter_map(|problem| Some((layout.shared_folder(problem)?, problem)));
        for (folder, problem) in sharers.unique_by(|(folder, _)| folder.clone()) {
            let is_owned = |owner: &Problem| {
                layout.shared_folder(owner).is_none()
                    && layout.places(owner).iter().any(|own| own.starts_with(&folder))
            };
            if layout.read(problem).is_ok_and(|found| !found.cases.is_empty())
                && !problems.iter().any(is_owned)
            {
                let advice = "name the one, with --dir if it has others";
                warnings.push(format!(
                    "{} could be any of several solutions' cases; {advice}",
                    shown(&folder)
                ));
            }
        }
    }
    let solutions = solutions(problems)
        .map_err(|error| anyhow::anyhow!([error.to_string()].iter().chain(&warnings).join("\n")))?;
    let (attempts, problems): (Vec<_>, Vec<_>) =
        solutions.into_iter().partition(|problem| problem.lesson.is_some());
    let mut notes = Vec::new();
    if !attempts.is_empty() {
        notes.push(format!(
            "practice attempts run only by name: {}",
            attempts.iter().map(|one| &one.name).join(", ")
        ));
    }
    Ok(Selection { problems, warnings, notes })
}

/// A generator is called one, or reads the seed that it is given as an argument.
fn looks_like_a_generator(problem: &Problem) -> bool {
    let source = fs::read_to_string(&problem.source).unwrap_or_default();
    problem.id.to_lowercase().split(['-', '_']).any(|word| word.starts_with("gen"))
        || source.contains("args()")
}
