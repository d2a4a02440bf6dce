//! One folder of cases for one solution: oj's `test/`, or a package's `tests/`.

use super::beside::is_a_half_named;
use super::layout::{Found, Layout};
use crate::find::problem::Problem;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::samples;
use std::path::{Path, PathBuf};

/// The folder's name, with a slash.
pub struct OneFolder(pub &'static str);

impl OneFolder {
    /// The folder, and whether it can be no other solution's.
    fn find(&self, problem: &Problem) -> (PathBuf, bool) {
        let name = self.0.trim_end_matches('/');
        if let Some(own) = &problem.own_folder {
            return (own.join(name), true);
        }
        // Several solutions may each have a folder in it.
        let shared = problem.folder.join(name);
        match problem
            .spellings()
            .iter()
            .map(|name| shared.join(name))
            .find(|folder| folder.is_dir())
        {
            Some(own) => (own, true),
            None => (shared, false),
        }
    }
}

impl Layout for OneFolder {
    fn prefix(&self) -> &'static str {
        self.0
    }

    fn places(&self, problem: &Problem) -> Vec<PathBuf> {
        vec![self.find(problem).0]
    }

    fn read(&self, problem: &Problem) -> Result<Found> {
        let (folder, is_own) = self.find(problem);
        if !folder.is_dir() {
            return Ok(Found::default());
        }
        if !is_own && is_divided_by_name(&folder, problem) {
            return Ok(read_own_part(&folder, problem));
        }
        // A folder in it that has another solution's name is that one's.
        let is_others = |inside: &str| {
            let Some((name, _)) = inside.split_once(['/', '\\']) else { return false };
            problem.neighbours.iter().any(|other| other.eq_ignore_ascii_case(name))
                && !problem.spellings().iter().any(|own| own == name)
        };
        let mut listing = samples::list(&folder)?;
        if folder.ends_with(self.0) {
            listing.cases.retain(|case| !is_others(&case.name));
            listing.unused.retain(|file| {
                !is_others(&file.strip_prefix(&folder).unwrap_or(file).to_string_lossy())
            });
        }
        let found = Found::from(listing);
        // With no case in it, `tests` is Cargo's own, and what it holds is no concern of ours.
        Ok(if found.cases.is_empty() && self.0 == "tests/" { Found::default() } else { found })
    }

    fn shared_folder(&self, problem: &Problem) -> Option<PathBuf> {
        match self.find(problem) {
            (folder, false) if !is_divided_by_name(&folder, problem) => Some(folder),
            _ => None,
        }
    }
}

/// Tells whether its cases are named for solutions: for several, as `a1.in` and `b1.in` are, or all
/// for one.
fn is_divided_by_name(folder: &Path, problem: &Problem) -> bool {
    let mut files = problem.home.starting_with(folder, "");
    files.retain(|file| samples::looks_like_a_case(file));
    let owners = files.iter().map(|file| owner(file, problem)).unique().collect_vec();
    matches!(owners[..], [Some(_)]) || owners.iter().flatten().count() > 1
}

/// The cases that are named for this solution. Those that are named for none get a warning.
fn read_own_part(folder: &Path, problem: &Problem) -> Found {
    let (mut own, mut nobodys) = (Vec::new(), Vec::new());
    for file in problem.home.starting_with(folder, "") {
        match owner(&file, problem) {
            Some(name) if problem.names().contains(name) => own.push(file),
            None if samples::looks_like_a_case(&file) => nobodys.push(file),
            _ => {}
        }
    }
    let mut listing = samples::pair_up(folder, own);
    listing.unused.extend(nobodys);
    listing.into()
}

/// The solution with the longest name that a case's file starts with.
fn owner<'a>(file: &Path, problem: &'a Problem) -> Option<&'a String> {
    let file = PathBuf::from(file.file_name()?.to_ascii_lowercase());
    let names = problem.neighbours.iter().filter(|name| !may_start_any_case(name));
    let owners = names.filter(|name| is_a_half_named(&file, &name.to_ascii_lowercase()));
    owners.max_by_key(|name| name.len())
}

/// `1.in` and `sample-1.in` may be any solution's first case.
fn may_start_any_case(name: &str) -> bool {
    let is_a_small_number = name.len() <= 2 && name.parse::<u8>().is_ok();
    is_a_small_number || ["sample", "example", "test", "case", "input", "output"].contains(&name)
}
