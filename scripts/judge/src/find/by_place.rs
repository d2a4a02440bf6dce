//! Solutions that go by their folder's or their file's name, whatever Cargo calls them.

use super::contents::told_apart;
use super::found::holds_a_bundle;
use super::last::looks_like_a_helper;
use super::{Problem, Project, lone, names};
use crate::paths::{self, shown};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

impl Project {
    /// What a command with no id chooses from.
    pub fn at_hand(&self) -> Result<Vec<Problem>> {
        match self.archived_here()? {
            Some(programs) => Ok(programs),
            None => self.nearby(),
        }
    }

    /// The programs here, if we stand in a package's folder such as `src/archive/1382`, of which
    /// Cargo builds nothing.
    pub(super) fn archived_here(&self) -> Result<Option<Vec<Problem>>> {
        let Some(manifest) = &self.manifest else { return Ok(None) };
        let package = paths::real(manifest).with_file_name("");
        let within = self.standing.strip_prefix(package).unwrap_or(Path::new(""));
        if within.as_os_str().is_empty()
            || within.iter().any(lone::holds_no_solutions)
            || self.contents()?.problems.iter().any(|it| super::lies_in(it, &self.standing))
        {
            return Ok(None);
        }
        let mut programs = lone::problems(&lone::look_in(&self.standing).sources)?;
        programs.retain(Problem::has_main);
        let has_solutions = programs.iter().any(|program| !looks_like_a_helper(program));
        Ok(if has_solutions { Some(told_apart(programs)) } else { None })
    }

    /// The one solution in the folder at this path, or in a folder of this name.
    pub(super) fn by_folder(&self, word: &str, nearby: &[Problem]) -> Result<Option<Problem>> {
        let here = self.here.join(word);
        if !word.is_empty() && here.is_dir() {
            return solution_in(word, vec![here]);
        }
        let root = &self.contents()?.home.root;
        let mut folders = Vec::new();
        for problem in nearby {
            let above = problem.source.ancestors().skip(1).take_while(|it| it.starts_with(root));
            folders.extend(above.filter(|folder| is_called(folder, word)).take(1));
        }
        solution_in(word, folders.into_iter().unique().map(PathBuf::from).collect())
    }

    /// A program of this name in the folder where we stand, such as `src/archive/1382`. In the
    /// package's own folder, the binaries come first.
    pub(super) fn file_here(&self, word: &str) -> Result<Option<Problem>> {
        if self.manifest.is_none() || self.standing.join("Cargo.toml").is_file() {
            return Ok(None);
        }
        let mut files = self.contents()?.home.starting_with(&self.standing, "");
        files.retain(|file| is_program_called(file, word));
        self.the_only(word, files)
    }

    /// A program of this name anywhere in a package, whether or not it is one of its binaries, or
    /// else the one in a folder of this name.
    pub(super) fn by_file(&self, word: &str, nearby: &[Problem]) -> Result<Option<Problem>> {
        let mut places = Vec::new();
        for folder in self.folders_to_search(word, nearby)? {
            let walk = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
            let walk = walk.filter_entry(|entry| !lone::holds_no_solutions(entry.file_name()));
            for path in walk.flatten().map(|entry| entry.into_path()) {
                let is_the_folder = is_called(&path, word) && path.is_dir();
                if is_the_folder || is_program_called(&path, word) {
                    places.push(path);
                }
            }
        }
        if places.iter().any(|place| place.starts_with(&self.standing)) {
            places.retain(|place| place.starts_with(&self.standing));
        }
        let (folders, files): (Vec<_>, Vec<_>) =
            places.into_iter().unique().partition(|place| place.is_dir());
        if files.is_empty() { solution_in(word, folders) } else { self.the_only(word, files) }
    }

    fn folders_to_search(&self, word: &str, nearby: &[Problem]) -> Result<Vec<PathBuf>> {
        let Some(manifest) = &self.manifest else {
            let in_packages = nearby.iter().filter(|problem| !problem.is_lone());
            return Ok(in_packages.map(|problem| problem.folder.clone()).unique().collect());
        };
        // Elsewhere, a letter is another contest's. After `judge init`, any name is.
        let is_from_init = self.contents()?.lone_package_around(&self.standing).is_some();
        if is_from_init || names::is_a_letter(&word.to_lowercase()) {
            return Ok(vec![self.standing.clone()]);
        }
        Ok(vec![paths::real(manifest).with_file_name("")])
    }

    /// Of `b.rs` and `B.rs` in one folder, the one that is spelt so.
    fn the_only(&self, word: &str, mut files: Vec<PathBuf>) -> Result<Option<Problem>> {
        let is_spelt_so = |file: &PathBuf| file.ends_with(format!("{word}.rs"));
        if files.iter().map(|file| file.parent()).all_equal() && files.iter().any(is_spelt_so) {
            files.retain(is_spelt_so);
        }
        match &files[..] {
            [] => Ok(None),
            [file] => self.at_path(file).map(Some),
            _ => bail!("{word:?} could be {}", files.iter().map(|file| shown(file)).join(", ")),
        }
    }
}

/// The solution that `word` means, if it names these folders and one of them holds just one.
fn solution_in(word: &str, folders: Vec<PathBuf>) -> Result<Option<Problem>> {
    for folder in &folders {
        let (programs, _) = super::programs_below(folder)?;
        if let Some(solution) = only_solution(&programs) {
            let all = folders.iter().map(|folder| shown(folder)).join(", ");
            ensure!(folders.len() == 1, "{word:?} could be {all}");
            return Ok(Some(solution.clone()));
        }
    }
    Ok(None)
}

/// Modules, generators and brute forces do not count beside a solution.
pub fn only_solution(programs: &[Problem]) -> Option<&Problem> {
    let mut solutions = programs.iter().filter(|it| it.has_main() || it.has_cases()).collect_vec();
    if solutions.len() > 1 {
        solutions.retain(|problem| !looks_like_a_helper(problem) || problem.has_cases());
    }
    solutions.into_iter().exactly_one().ok()
}

fn is_called(path: &Path, word: &str) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(word))
}

/// `1382/a.rs` is called both `a` and `1382a`.
fn is_program_called(file: &Path, word: &str) -> bool {
    if file.extension().is_none_or(|extension| extension != "rs") {
        return false;
    }
    let (folder, id) = (file.with_file_name(""), lone::id_of(file));
    let has_the_name = id.eq_ignore_ascii_case(word) || names::is_folder_and_id(word, &folder, &id);
    has_the_name && lone::has_main(file) && !holds_a_bundle(file) && !is_a_build_script(file)
}

fn is_a_build_script(file: &Path) -> bool {
    file.ends_with("build.rs") && file.with_file_name("Cargo.toml").is_file()
}
