//! Finding problems, and their cases in every layout. It prints nothing, and gives its
//! warnings to its caller.

mod by_place;
mod contents;
mod found;
mod home;
mod judge;
mod last;
mod layouts;
pub mod lone;
mod metadata;
mod names;
mod precious;
mod problem;
mod versions;

pub use contents::Contents;
pub use found::{ADDED, STRESS};
pub use home::user_cache;
pub use layouts::is_a_half_named;
pub use metadata::members;
pub use problem::{ATTEMPT, Binary, Kind, LonePackage, Problem};
pub use versions::imported_as;

use crate::paths::{self, shown};
use anyhow::{Context, Result, bail, ensure};
use contents::told_apart;
use found::holds_a_bundle;
use itertools::Itertools;
use judge_kit::spelling::did_you_mean;
use layouts::LAYOUTS;
use std::cell::OnceCell;
use std::env;
use std::path::{self, Path, PathBuf};

pub const NO_SOLUTION: &str = "there is no solution here; `judge new ID` makes one";
const NO_CASES: &str =
    "no solution here has cases of its own; name one, or `judge add ID` gives it a case";
/// How many solutions of other contests an error names.
const PLACES_SHOWN: usize = 5;

/// The Cargo workspace that we stand in, or else this folder.
pub struct Project {
    here: PathBuf,
    /// The folder that says which contest is meant: `here`, or that of a manifest that was named.
    standing: PathBuf,
    manifest: Option<PathBuf>,
    /// The user named the manifest.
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
        let standing =
            manifest.map_or(paths::real(&here), |file| paths::real(file).with_file_name(""));
        let manifest = manifest.map(PathBuf::from).or_else(|| manifest_above(&here));
        Project { here, standing, manifest, is_chosen, contents: OnceCell::new() }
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

    pub fn standing(&self) -> &Path {
        &self.standing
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
            return solutions_among(&self.at_hand()?, &self.contents()?.warnings);
        }
        let mut selection = Selection::default();
        for id in ids {
            let is_folder = Path::new(id).is_dir();
            match if is_folder && is_only_a_path(id) { None } else { Some(self.find(id)) } {
                Some(Ok(problem)) => selection.problems.push(problem),
                Some(Err(error)) if !is_folder => return Err(error),
                _ => {
                    let below = solutions_below(id.as_ref()).with_context(|| format!("in {id}"))?;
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

    /// The problems of the contest that we stand in, or else all of the project's. Attempts are
    /// among them, and so are programs with no cases.
    pub fn nearby(&self) -> Result<Vec<Problem>> {
        let problems = &self.contents()?.problems;
        let Some(contest) = self.contest()? else { return Ok(problems.clone()) };
        let within = problems.iter().filter(|problem| lies_in(problem, &contest));
        Ok(told_apart(within.cloned().collect()))
    }

    /// The folder of the contest that we stand in, unless that is the whole project.
    fn contest(&self) -> Result<Option<PathBuf>> {
        let contents = self.contents()?;
        let root = paths::real(&contents.home.root);
        for folder in self.standing.ancestors().take_while(|folder| *folder != root) {
            let has_programs = contents.problems.iter().any(|problem| lies_in(problem, folder));
            // After `judge init`, an empty folder is a contest that has yet to start.
            let is_about_to = contents.lone_package_around(folder).is_some()
                && !lone::is_for_other_files(folder.strip_prefix(&root).unwrap_or(folder));
            if has_programs || is_about_to {
                return Ok(Some(folder.into()));
            }
        }
        Ok(None)
    }

    /// The problem at this path or with this id, or the only one that this part of an id can mean.
    /// In a contest's folder, an id means one of that contest.
    pub fn find(&self, part: &str) -> Result<Problem> {
        if let Some(problem) = self.named(part)? {
            return Ok(problem);
        }
        let nearest = self.nearest(part)?;
        if let Some(problem) = self.by_folder(part, &nearest)? {
            return Ok(problem);
        }
        if let Some((folder, name)) = part.rsplit_once(path::is_separator)
            && self.here.join(folder).is_dir()
            && !name.is_empty()
        {
            let there = Project::at(paths::real(&self.here.join(folder)), None);
            return there.find(name).with_context(|| format!("in {folder}"));
        }
        if !nearest.iter().any(|problem| names::is_whole_name(problem, part))
            && let Some(problem) = self.by_file(part, &nearest)?
        {
            return Ok(problem);
        }
        // `c` is `c1`, and not `brute_c`.
        let (helpers, solutions): (Vec<_>, Vec<_>) =
            nearest.into_iter().partition(Problem::is_named_as_a_helper);
        if let Some(problem) = names::roughly(&solutions, part, &self.standing)? {
            return Ok(problem.clone());
        }
        match names::roughly(&helpers, part, &self.standing)? {
            Some(problem) if problem.has_cases() || !names::is_a_letter(part) => {
                Ok(problem.clone())
            }
            _ => bail!(self.why_none_matches(part)?),
        }
    }

    /// The problems that a word may mean. `b` is `B.rs` or `abc-b.rs` here, before `old/b.rs`.
    fn nearest(&self, word: &str) -> Result<Vec<Problem>> {
        // Outside an archived contest's folder, a letter is another contest's.
        let is_a_letter = names::is_a_letter(&word.to_lowercase());
        let mut problems = if is_a_letter { self.at_hand()? } else { self.nearby()? };
        let is_here = |problem: &Problem| self.standing.starts_with(&problem.folder);
        if problems.iter().any(|problem| is_here(problem) && names::is_whole_name(problem, word)) {
            problems.retain(is_here);
        }
        Ok(problems)
    }

    fn why_none_matches(&self, word: &str) -> Result<String> {
        let Contents { problems, warnings, .. } = self.contents()?;
        let file = self.standing.join(format!("{word}.rs"));
        let mut elsewhere = names::all_meant(problems, word);
        let contest = match self.archived_here()? {
            Some(_) => Some(self.standing.clone()),
            None => self.contest()?,
        };
        elsewhere.retain(|problem| contest.as_ref().is_some_and(|it| !lies_in(problem, it)));
        let reason = if holds_a_bundle(&file) {
            format!("{word}.rs is a bundle; name its solution, or give its path to run it")
        } else if file.is_file() {
            format!(
                "no problem matches {word:?}; {word}.rs has no `fn main`, and runs only by its path"
            )
        } else if elsewhere.is_empty() {
            let hint = did_you_mean(word, self.nearby()?.iter().map(|problem| &*problem.id));
            format!("no problem matches {word:?}{hint}")
        } else {
            let from_here = |problem: &&Problem| {
                let source = paths::real(&problem.source);
                pathdiff::diff_paths(&source, paths::real(&self.here)).unwrap_or(source)
            };
            let sources = elsewhere.iter().map(from_here).collect_vec();
            let places = paths::first_few(&sources, PLACES_SHOWN);
            format!("there is no {word:?} here; for another folder's, give its path: {places}")
        };
        Ok([reason].iter().chain(warnings).join("\n"))
    }

    /// The problem with this path, id or short name. A path may leave out its `.rs`.
    pub fn named(&self, name: &str) -> Result<Option<Problem>> {
        if name.to_lowercase().ends_with(".rs") {
            return self.at_path(name.as_ref()).map(Some);
        }
        let file = self.here.join(format!("{name}.rs"));
        if name.contains(path::is_separator) && file.is_file() {
            return self.at_path(&file).map(Some);
        }
        let known = names::exactly(&self.nearest(name)?, name, &self.standing)?.cloned();
        if known.as_ref().is_some_and(|problem| lies_in(problem, &self.standing)) {
            return Ok(known);
        }
        Ok(self.file_here(name)?.or(known))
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
}

/// The programs in a folder and below it, and warnings of what was left out.
fn programs_below(folder: &Path) -> Result<(Vec<Problem>, Vec<String>)> {
    let folder = paths::real(folder);
    if let Some(manifest) = manifest_above(&folder) {
        let mut problems = Contents::of_workspace(&manifest)?.problems;
        problems.retain(|problem| lies_in(problem, &folder));
        if !problems.is_empty() {
            return Ok((problems, Vec::new()));
        }
    }
    let contents = Contents::of_folder(&folder)?;
    Ok((contents.problems, contents.warnings))
}

/// A folder names its only solution, even if that has no cases yet.
fn solutions_below(folder: &Path) -> Result<Selection> {
    let (programs, warnings) = programs_below(folder)?;
    match by_place::only_solution(&programs) {
        Some(only) => Ok(Selection { problems: vec![only.clone()], warnings, notes: Vec::new() }),
        None => solutions_among(&programs, &warnings),
    }
}

fn is_only_a_path(word: &str) -> bool {
    word.contains(['/', '\\']) || word == "." || word == ".."
}

fn manifest_above(path: &Path) -> Option<PathBuf> {
    path.ancestors().map(|folder| folder.join("Cargo.toml")).find(|file| file.is_file())
}

fn lies_in(problem: &Problem, folder: &Path) -> bool {
    paths::real(&problem.source).starts_with(folder)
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
    let solutions = problems.iter().filter(|problem| problem.is_solution()).cloned().collect_vec();
    if solutions.is_empty() {
        let reason = if problems.is_empty() { NO_SOLUTION } else { NO_CASES };
        bail!([reason.to_owned()].iter().chain(&warnings).join("\n"));
    }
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
