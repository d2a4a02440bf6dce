//! One problem: its source, how to build it, its cases and its rules.

use super::{compete, cph, lone};
use crate::files::{self, fingerprint, real};
use crate::report;
use anyhow::{Result, bail, ensure};
use judge_kit::case::TestCase;
use judge_kit::judges::{Judge, Judges};
use judge_kit::referee::Referee;
use judge_kit::rules::{Check, Helper, Rules};
use judge_kit::samples;
use judge_kit::settings::Settings;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a practice attempt's id has before its lesson's.
pub const ATTEMPT: &str = "my-";

/// What the problems of one workspace or folder share.
pub struct Home {
    pub root: PathBuf,
    /// Where the tool keeps what it makes.
    pub target: PathBuf,
    pub judges: Judges,
}

impl Home {
    fn record(&self, file: &Path) -> PathBuf {
        self.target.join("judge/written").join(fingerprint(real(file)))
    }

    /// Notes that the tool has written a bundle to `file`.
    pub fn note_bundle(&self, file: &Path, text: &str) -> Result<()> {
        files::replace(&self.record(file), fingerprint(text.as_bytes()))
    }

    /// Tells whether the tool wrote this file, and it has not changed since.
    pub fn is_bundle(&self, file: &Path) -> bool {
        let recorded = fs::read_to_string(self.record(file));
        file.is_file()
            && recorded
                .is_ok_and(|recorded| fs::read(file).is_ok_and(|now| fingerprint(now) == recorded))
    }
}

/// What Cargo needs to build a solution.
#[derive(Clone)]
pub struct Binary {
    pub manifest: PathBuf,
    pub package: String,
    pub name: String,
    /// It has `required-features`, and asking for it may fail a whole build.
    pub is_gated: bool,
    /// Where Cargo runs, and where it builds.
    pub folder: PathBuf,
    pub target: PathBuf,
}

#[derive(Clone)]
pub struct Problem {
    pub id: String,
    /// What reports call it: its id, or its path if another has the same id.
    pub name: String,
    pub alias: Option<String>,
    pub source: PathBuf,
    /// Its package's folder, or a lone file's own.
    pub folder: PathBuf,
    /// Where new cases go.
    pub samples: PathBuf,
    pub home: Arc<Home>,
    /// For a practice attempt, the problem that it is an attempt at.
    pub lesson: Option<Box<Problem>>,
    pub(super) url: Option<String>,
    pub(super) in_src_bin: bool,
    /// oj's folder, and whether it can be no other solution's.
    pub(super) oj: PathBuf,
    pub(super) owns_oj: bool,
    /// `None` for a lone file.
    pub(super) binary: Option<Binary>,
}

/// What another tool's files say of a problem.
#[derive(Default)]
pub struct Foreign {
    pub cases: Vec<TestCase>,
    pub rules: Rules,
    pub url: Option<String>,
    /// Why the cases cannot be judged without an interactor, or without a comparison.
    pub lacks_interactor: Option<String>,
    pub lacks_check: Option<String>,
}

/// How to judge a problem: flags over its header over other tools' files.
#[derive(Clone)]
pub struct Plan {
    pub judge: Option<Judge>,
    pub rules: Rules,
    pub cases: Vec<TestCase>,
    /// The cases are those of `--dir`, and no others are to be added.
    pub has_chosen_folder: bool,
    /// Why it cannot be judged at all, if so.
    obstacle: Option<String>,
}

impl Problem {
    pub(super) fn new(
        id: &str,
        source: PathBuf,
        folder: PathBuf,
        samples: PathBuf,
        home: Arc<Home>,
    ) -> Problem {
        let (oj, (alias, lesson, url, in_src_bin, owns_oj, binary)) =
            (folder.join("test"), Default::default());
        Problem {
            id: id.into(),
            name: id.into(),
            alias,
            source,
            folder,
            samples,
            home,
            lesson,
            url,
            in_src_bin,
            oj,
            owns_oj,
            binary,
        }
    }

    pub fn settings(&self) -> Result<Settings> {
        Settings::read(&self.source, &self.home.judges)
    }

    pub fn binary(&self) -> Result<Binary> {
        self.binary.clone().map_or_else(|| lone::package(self), Ok)
    }

    pub fn is_lone(&self) -> bool {
        self.binary.is_none()
    }

    pub fn cache(&self) -> PathBuf {
        self.home.target.join("judge")
    }

    /// Tells whether it counts among "all": a binary outside `src/bin` does only if it has cases.
    pub(super) fn is_solution(&self) -> bool {
        let has_cases =
            |folder: &Path| samples::list(folder).map_or(true, |listing| !listing.cases.is_empty());
        self.in_src_bin
            || has_cases(&self.samples)
            || (self.owns_oj && has_cases(&self.oj))
            || compete::file(self).is_some()
            || !cph::files(self).is_empty()
    }

    /// Every folder that its cases may come from.
    pub fn case_folders(&self) -> [PathBuf; 4] {
        [
            self.samples.clone(),
            self.oj.clone(),
            self.folder.join("testcases"),
            self.source.with_file_name(".cph"),
        ]
    }

    /// The judge that its header names, or that its address elsewhere points to.
    pub fn judge(&self) -> Result<Option<Judge>> {
        let url = || self.url.clone().or_else(|| cph::read(self).ok()?.url);
        Ok(self.settings()?.judge.or_else(|| self.home.judges.at_url(&url()?).cloned()))
    }

    /// Reads the rules and lists the cases, from `folder` alone if one is given. It warns of each
    /// setting and file that it does not apply.
    pub fn plan(&self, flags: Rules, folder: Option<&Path>) -> Result<Plan> {
        let settings = self.settings()?;
        settings.warnings.iter().for_each(|warning| report::warning(warning));
        let lesson =
            self.lesson.as_ref().map(|lesson| lesson.settings()).transpose()?.unwrap_or_default();
        let mut rules = flags.or(settings.rules).or(lesson.rules);
        let (mut sources, mut obstacle) = (Vec::new(), None);
        sources.push(("", listed(&self.samples, folder.is_none())?));
        for (prefix, foreign) in [("testcases/", compete::read(self)?), ("cph/", cph::read(self)?)]
        {
            let lacks_check = foreign.lacks_check.filter(|_| rules.check.is_none());
            obstacle = obstacle
                .or(foreign
                    .lacks_interactor
                    .filter(|_| rules.interactor.is_none() && rules.check.is_none()))
                .or(lacks_check);
            rules = rules.or(foreign.rules);
            sources.push((prefix, foreign.cases));
        }
        sources.retain(|(_, cases)| !cases.is_empty());
        if self.owns_oj || (sources.is_empty() && self.lesson.is_none()) {
            sources.extend(
                Some(("test/", listed(&self.oj, folder.is_none())?))
                    .filter(|(_, cases)| !cases.is_empty()),
            );
        }
        if let Some(folder) = folder {
            sources = vec![("", listed(folder, true)?)];
        }
        if sources.len() > 1 {
            for (prefix, cases) in &mut sources {
                cases.iter_mut().for_each(|case| case.name.insert_str(0, prefix));
            }
        }
        let judges_alone = matches!(rules.interactor, Some(Helper::Rust | Helper::Kattis(_)));
        if judges_alone && rules.check.take_if(|check| *check != Check::Any).is_some() {
            report::warning(&format!(
                "{}: `compare` is not applied, since the interactor gives the verdict",
                self.name
            ));
        }
        let cases = sources.into_iter().flat_map(|(_, cases)| cases).collect();
        Ok(Plan {
            judge: self.judge()?.or(lesson.judge),
            rules,
            cases,
            has_chosen_folder: folder.is_some(),
            obstacle,
        })
    }

    pub fn referee(&self, plan: &Plan) -> Result<Referee> {
        if let Some(obstacle) = &plan.obstacle {
            bail!("{obstacle}");
        }
        let id = self.lesson.as_ref().map_or(&self.id, |lesson| &lesson.id);
        // Under cargo-compete, a checker is named as the source file is.
        let has_helper = |name: &&String| {
            ["checkers", "interactors"]
                .iter()
                .any(|folder| self.folder.join(format!("{folder}/{name}.rs")).is_file())
        };
        let id = [id].into_iter().chain(&self.alias).find(has_helper).unwrap_or(id);
        Referee::with_rules(plan.rules.clone(), id, &self.folder, &self.cache())
    }

    /// Fails unless the plan has a case.
    pub fn require_cases(&self, plan: &Plan, folder: Option<&Path>) -> Result<()> {
        let why = plan.obstacle.as_ref().map_or(String::new(), |obstacle| format!("; {obstacle}"));
        let folder = folder.unwrap_or(&self.samples).display();
        ensure!(!plan.cases.is_empty(), "no samples: put NAME.in and NAME.out in {folder}{why}");
        Ok(())
    }
}

/// The cases in a folder, if they are wanted.
fn listed(folder: &Path, is_wanted: bool) -> Result<Vec<TestCase>> {
    let listing = if is_wanted { samples::list(folder)? } else { Default::default() };
    for file in &listing.unused {
        report::warning(&format!(
            "{} looks like a part of a case, and is not used",
            report::path(file)
        ));
    }
    Ok(listing.cases)
}
