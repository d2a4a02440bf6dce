//! How to judge a problem: flags over its header, over other tools' files, over its judge's habits.

use super::layouts::{Found, LAYOUTS};
use super::problem::Problem;
use crate::address::judge_at;
use crate::paths::shown;
use anyhow::{Result, bail, ensure};
use judge_kit::case::TestCase;
use judge_kit::judges::Judge;
use judge_kit::referee::Referee;
use judge_kit::rules::{Check, Helper, Rules};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Plan {
    pub judge: Option<Judge>,
    pub rules: Rules,
    pub cases: Vec<TestCase>,
    /// The folder of `--dir`, whose cases are the only ones.
    pub chosen_folder: Option<PathBuf>,
    /// Of each setting and file that is not applied.
    pub warnings: Vec<String>,
    /// Why it cannot be judged at all, if so.
    obstacle: Option<String>,
}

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
    pub(super) fn is_solution(&self) -> bool {
        self.is_in_src_bin() || self.has_cases()
    }

    /// The judge that its header names, or that its address points to.
    pub fn judge(&self) -> Result<Option<Judge>> {
        let settings = self.settings()?;
        if settings.judge.is_some() {
            return Ok(settings.judge);
        }
        let mut urls =
            settings.url.into_iter().chain(LAYOUTS.iter().filter_map(|layout| layout.url(self)));
        Ok(urls.find_map(|url| judge_at(&url, &self.home.judges).cloned()))
    }

    /// Reads the rules and lists the cases, from `folder` alone if one is given.
    pub fn plan(&self, flags: Rules, folder: Option<&Path>) -> Result<Plan> {
        let settings = self.settings()?;
        let lesson =
            self.lesson.as_ref().map(|lesson| lesson.settings()).transpose()?.unwrap_or_default();
        let users_rules = flags.or(settings.rules).or(lesson.rules);
        let mut plan = Plan {
            judge: self.judge()?.or(lesson.judge),
            rules: users_rules.clone(),
            cases: Vec::new(),
            chosen_folder: folder.map(PathBuf::from),
            warnings: settings.warnings,
            obstacle: None,
        };
        let mut sources = Vec::new();
        for layout in LAYOUTS {
            let has_others = folder.is_some() || !sources.is_empty() || self.lesson.is_some();
            if has_others && layout.shared_folder(self).is_some() {
                continue;
            }
            let found = layout.read(self)?;
            plan.take_rules(&found);
            if folder.is_none() {
                plan.warnings.extend(found.warnings);
                if !found.cases.is_empty() {
                    sources.push((layout.prefix(), found.cases));
                }
            }
        }
        if let Some(folder) = folder {
            let found = Found::in_folder(folder)?;
            plan.warnings.extend(found.warnings);
            sources.push(("", found.cases));
        }

        let needs_prefixes = sources.len() > 1;
        for (prefix, cases) in sources {
            for mut case in cases {
                if needs_prefixes {
                    case.name.insert_str(0, prefix);
                }
                yield_to(&users_rules, &mut case);
                plan.cases.push(case);
            }
        }
        plan.rules = plan.rules.or(self.home.judges.usual_rules(plan.judge.as_ref()));
        let judges_alone = matches!(plan.rules.interactor, Some(Helper::Rust | Helper::Kattis(_)));
        if judges_alone && plan.rules.check.take_if(|check| *check != Check::Any).is_some() {
            plan.warnings.push(format!(
                "{}: `compare` is not applied, since the interactor gives the verdict",
                self.name
            ));
        }
        Ok(plan)
    }

    pub fn referee(&self, plan: &Plan) -> Result<Referee> {
        if let Some(obstacle) = &plan.obstacle {
            bail!("{obstacle}");
        }
        let id = self.lesson.as_ref().map_or(&self.id, |lesson| &lesson.id);
        // A checker may have the problem's short name, as its source file does.
        let has_helper = |name: &&String| {
            let file = |folder| self.folder.join(folder).join(format!("{name}.rs"));
            file("checkers").is_file() || file("interactors").is_file()
        };
        let id = [id].into_iter().chain(&self.alias).find(has_helper).unwrap_or(id);
        Referee::with_rules(plan.rules.clone(), id, &self.folder, &self.cache())
    }

    /// Fails unless the plan has a case.
    pub fn require_cases(&self, plan: &Plan) -> Result<()> {
        let why = plan.obstacle.as_ref().map_or(String::new(), |obstacle| format!("; {obstacle}"));
        let folder = shown(plan.chosen_folder.as_ref().unwrap_or(&self.samples));
        ensure!(!plan.cases.is_empty(), "no samples: put NAME.in and NAME.out in {folder}{why}");
        Ok(())
    }
}

impl Plan {
    fn take_rules(&mut self, found: &Found) {
        if self.obstacle.is_none() && self.rules.check.is_none() {
            let lacks_interactor =
                found.lacks_interactor.clone().filter(|_| self.rules.interactor.is_none());
            self.obstacle = lacks_interactor.or(found.lacks_check.clone());
        }
        self.rules = self.rules.clone().or(found.rules.clone());
    }
}

/// A flag or the header wins over a case's own rule, unless it needs an answer that the case lacks.
fn yield_to(rules: &Rules, case: &mut TestCase) {
    if rules.time_limit.is_some() {
        case.time_limit = None;
    }
    if rules.check.is_some() && (case.answer.is_some() || !rules.needs_answer()) {
        case.check = None;
    }
}
