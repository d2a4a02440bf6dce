//! What every layout answers.

use crate::find::problem::Problem;
use crate::paths::shown;
use anyhow::Result;
use judge_kit::case::TestCase;
use judge_kit::rules::Rules;
use judge_kit::samples::{self, Listing};
use std::path::{Path, PathBuf};

/// One way in which people keep cases.
pub trait Layout: Sync {
    /// What its cases' names start with, where a problem has cases of several layouts.
    fn prefix(&self) -> &'static str;

    /// Every file or folder that it may read for the problem, whether or not that exists.
    fn places(&self, problem: &Problem) -> Vec<PathBuf>;

    fn read(&self, problem: &Problem) -> Result<Found>;

    /// A short name that it has for the problem.
    fn alias(&self, _problem: &Problem) -> Option<String> {
        None
    }

    /// The problem's address.
    fn url(&self, _problem: &Problem) -> Option<String> {
        None
    }

    /// The folder that it reads, if that may as well be another solution's. Such cases do not make
    /// a file a solution.
    fn shared_folder(&self, _problem: &Problem) -> Option<PathBuf> {
        None
    }
}

/// What a layout has for a problem.
#[derive(Default)]
pub struct Found {
    pub cases: Vec<TestCase>,
    pub rules: Rules,
    /// Of whatever is there and is not applied.
    pub warnings: Vec<String>,
    /// Why the cases cannot be judged without an interactor, or without a comparison.
    pub lacks_interactor: Option<String>,
    pub lacks_check: Option<String>,
}

impl Found {
    pub fn in_folder(folder: &Path) -> Result<Found> {
        Ok(samples::list(folder)?.into())
    }

    pub fn warn_of_unused(&mut self, file: &Path) {
        self.warnings.push(format!("{} looks like a part of a case, and is not used", shown(file)));
    }
}

impl From<Listing> for Found {
    fn from(listing: Listing) -> Found {
        let mut found = Found { cases: listing.cases, ..Found::default() };
        listing.unused.iter().for_each(|file| found.warn_of_unused(file));
        found
    }
}
