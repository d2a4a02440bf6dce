//! What all the layouts have for one problem.

use super::layouts::{Found, LAYOUTS, ending_after};
use super::problem::Problem;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::rules::Rules;
use judge_kit::samples;
use std::fs;
use std::path::{Path, PathBuf};

/// What the names of the cases from `judge add` and `judge stress` start with.
pub const ADDED: &str = "added-";
pub const STRESS: &str = "stress-";

const BUNDLE_NAMES: [&str; 4] = ["submit.rs", "submission.rs", "bundle.rs", "bundled.rs"];

impl Problem {
    /// Every file or folder that its cases and rules may come from.
    pub fn places(&self) -> Vec<PathBuf> {
        LAYOUTS.iter().flat_map(|layout| layout.places(self)).collect()
    }

    /// Tells whether a layout has something that is surely for it, even if that cannot be read.
    pub fn has_cases(&self) -> bool {
        let mut own = LAYOUTS.iter().filter(|layout| layout.shared_folder(self).is_none());
        own.any(|layout| {
            layout
                .read(self)
                .map_or(true, |found| !found.cases.is_empty() || found.rules != Rules::default())
        })
    }

    /// Tells whether it counts among "all": a binary outside `src/bin` does only if it has cases.
    pub fn is_solution(&self) -> bool {
        self.is_in_src_bin() || self.has_cases()
    }

    /// Tells whether its file is a bundle, which must not be judged in place of its solution. One
    /// that has been given cases under its own name is a solution again.
    pub(super) fn is_bundle(&self) -> bool {
        let has_own_cases = || Problem { own_folder: None, ..self.clone() }.has_cases();
        holds_a_bundle(&self.source) && !has_own_cases()
    }

    /// Every case that is found, or only those in `folder`, and the rules in other tools' files.
    pub fn found(&self, folder: Option<&Path>) -> Result<Found> {
        let (mut all, mut sources) = (Found::default(), Vec::new());
        for layout in LAYOUTS {
            let is_shared = layout.shared_folder(self).is_some();
            if is_shared
                && (folder.is_some() || self.lesson.is_some() || self.leaves_it_to_main(&sources))
            {
                continue;
            }
            let found = layout.read(self)?;
            all.rules = all.rules.or(found.rules);
            all.lacks_interactor = all.lacks_interactor.or(found.lacks_interactor);
            all.lacks_check = all.lacks_check.or(found.lacks_check);
            all.warnings.extend(found.warnings);
            if !found.cases.is_empty() {
                sources.push((layout.prefix(), found.cases));
            }
        }
        if let Some(folder) = folder {
            let Found { cases, warnings, .. } = Found::in_folder(folder)?;
            return Ok(Found { cases, warnings, ..all });
        }
        let needs_prefixes = sources.len() > 1;
        for (prefix, cases) in sources {
            for mut case in cases {
                if needs_prefixes {
                    case.name.insert_str(0, prefix);
                }
                all.cases.push(case);
            }
        }
        Ok(all)
    }

    /// For a problem with no cases, the files around it that may have been meant as some.
    pub fn near_misses(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        for folder in self.places().iter().filter(|place| place.is_dir()) {
            files.extend(samples::list(folder).unwrap_or_default().unused);
        }
        let others = self.neighbours.iter().filter(|other| self.names().all(|own| own != *other));
        for folder in [&self.source.with_file_name(""), &self.folder] {
            for file in self.home.starting_with(folder, "") {
                if file.extension().is_none_or(|extension| extension != "rs")
                    && file.is_file()
                    && samples::looks_like_a_case(&file)
                    && others.clone().all(|other| ending_after(&file, other).is_none())
                {
                    files.push(file);
                }
            }
        }
        files.into_iter().unique().collect()
    }

    /// `test/` beside a `main.rs` is that one's, if this solution came with cases of its own. Those
    /// that `add` and `stress` have saved since do not count, or they would hide the older ones.
    fn leaves_it_to_main(&self, own: &[(&str, Vec<TestCase>)]) -> bool {
        let has_main =
            ["main.rs", "src/main.rs"].iter().any(|main| self.folder.join(main).is_file());
        let is_saved =
            |case: &TestCase| [ADDED, STRESS].iter().any(|start| case.name.starts_with(start));
        has_main && !own.iter().flat_map(|(_, cases)| cases).all(is_saved)
    }

    /// The name of its files in `checkers` and `interactors`, which may be its short one.
    pub fn helper_name(&self) -> &str {
        let id = self.lesson.as_ref().map_or(&self.id, |lesson| &lesson.id);
        let has_helper = |name: &&String| {
            let file = |folder| self.folder.join(folder).join(format!("{name}.rs"));
            file("checkers").is_file() || file("interactors").is_file()
        };
        [id].into_iter().chain(&self.alias).find(has_helper).unwrap_or(id)
    }
}

/// Tells whether its text or its name says so.
pub(super) fn holds_a_bundle(file: &Path) -> bool {
    let Ok(text) = fs::read_to_string(file) else { return false };
    judge_bundler::is_bundle(&text) || BUNDLE_NAMES.iter().any(|name| file.ends_with(name))
}
