//! One folder of cases for one solution: oj's `test/`, or a package's `tests/`.

use super::layout::{Found, Layout};
use crate::find::problem::Problem;
use anyhow::Result;
use judge_kit::samples;
use std::path::PathBuf;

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
        let (folder, _) = self.find(problem);
        if !folder.is_dir() {
            return Ok(Found::default());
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
            (folder, false) => Some(folder),
            (_, true) => None,
        }
    }
}
