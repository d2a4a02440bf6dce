//! How to judge a solution: flags over its header, over other tools' files, over its judge's habits.

use super::{FILES_SHOWN, lesson};
use crate::build::{self, Recipe};
use crate::find::Problem;
use crate::paths::{first_few, shown};
use crate::waiting::Wait;
use crate::{cli, report};
use anyhow::{Result, bail};
use judge_kit::case::TestCase;
use judge_kit::check::{Check, Helper};
use judge_kit::judges::{Judge, LOCAL};
use judge_kit::program::Workshop;
use judge_kit::referee::Referee;
use judge_kit::rules::Rules;
use judge_kit::{samples, text};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// What stands in an interactor that `listen` has made, until it is written.
const UNWRITTEN: &str = "todo!(\"play the judge";

pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub judge: Option<Judge>,
    pub rules: Rules,
    pub recipe: Recipe,
    pub cases: Vec<TestCase>,
    /// The folder of `--dir`, whose cases are the only ones.
    pub chosen_folder: Option<PathBuf>,
    /// It is interactive, and nobody has written the judge's side.
    pub is_unplayable: bool,
    /// Why it cannot be judged at all, if so.
    obstacle: Option<String>,
    /// Each has been printed.
    warnings: Mutex<Vec<String>>,
}

impl<'a> Plan<'a> {
    /// Reads the rules and lists the cases, from `folder` alone if one is given.
    pub fn new(
        problem: &'a Problem,
        flags: &cli::Judging,
        folder: Option<&Path>,
    ) -> Result<Plan<'a>> {
        let (settings, found) = (problem.settings()?, problem.found(folder)?);
        let lesson = match &problem.lesson {
            Some(lesson) => lesson.settings()?,
            None => Default::default(),
        };
        let users_rules = flags.rules().or(settings.rules).or(lesson.rules);
        let mut rules = users_rules.clone().or(found.rules);
        // A comparison from the user stands in for whatever another tool's file lacks.
        let lacks_interactor = found
            .lacks_interactor
            .filter(|_| rules.interactor.is_none() && users_rules.check.is_none());
        let is_unplayable = lacks_interactor.is_some()
            || rules.interactor == Some(Helper::Rust) && !has_interactor(problem);
        let obstacle = lacks_interactor.or(found.lacks_check.filter(|_| rules.check.is_none()));

        let mut judge = problem.judge()?.or(lesson.judge);
        if let Some(name) = &flags.judge {
            let chosen = problem.home.judges.named(name)?;
            if chosen.name == LOCAL {
                rules = rules.on(judge.as_ref());
            } else if judge.is_some_and(|own| own.name != chosen.name)
                && flags.memory_limit.is_none()
            {
                // The header's limit is the other judge's, so it holds only if it is stricter.
                let usual = Rules::default().on(Some(chosen)).memory_mb();
                rules.memory_limit_mb = rules.memory_limit_mb.map(|own| own.min(usual));
            }
            judge = Some(chosen.clone());
        }

        let mut plan = Plan {
            problem,
            rules: rules.on(judge.as_ref()),
            judge,
            recipe: Recipe::new(&flags.building),
            cases: found.cases,
            chosen_folder: folder.map(PathBuf::from),
            is_unplayable,
            obstacle,
            warnings: Mutex::default(),
        };
        for warning in settings.warnings.iter().chain(&found.warnings) {
            plan.warn(warning);
        }
        if let (Some(judge), Some(_)) = (&plan.judge, &problem.package) {
            problem.versions_unlike(judge).iter().for_each(|remark| plan.warn(remark));
        }
        for case in &mut plan.cases {
            yield_to(&users_rules, case);
        }
        let judges_alone = matches!(plan.rules.interactor, Some(Helper::Rust | Helper::Kattis(_)));
        if judges_alone && plan.rules.check.take_if(|check| *check != Check::Any).is_some() {
            let name = &problem.name;
            plan.warn(&format!(
                "{name}: `compare` is not applied, since the interactor gives the verdict"
            ));
        }
        lesson::add_samples(&mut plan)?;
        Ok(plan)
    }

    pub fn warn(&self, warning: &str) {
        report::warning(warning);
        self.warnings.lock().unwrap().push(warning.into());
    }

    pub fn has_warnings(&self) -> bool {
        !self.warnings.lock().unwrap().is_empty()
    }

    pub fn require_cases(&self) -> Result<()> {
        if !self.cases.is_empty() {
            return Ok(());
        }
        let folder = shown(self.chosen_folder.as_ref().unwrap_or(&self.problem.samples));
        let mut message = match self.rules.interactor {
            Some(_) => format!(
                "no samples: `judge add` one, or put the interactor's input in {folder} as NAME.in"
            ),
            None => format!("no samples: put NAME.in and NAME.out in {folder}"),
        };
        if let Some(obstacle) = &self.obstacle {
            message += &format!("; {obstacle}");
        }
        let near_misses = match &self.chosen_folder {
            Some(folder) => samples::list(folder)?.unused,
            None => self.problem.near_misses(),
        };
        if !near_misses.is_empty() {
            let files = first_few(&near_misses, FILES_SHOWN);
            message += &format!("\nnot taken as its cases: {files}");
        }
        bail!(message)
    }

    /// Builds the checker and the interactor.
    pub fn referee(&self) -> Result<Referee> {
        if let Some(obstacle) = &self.obstacle {
            bail!("{obstacle}");
        }
        let _wait = Wait::start("preparing the checker or the interactor");
        let (problem, cache) = (self.problem, self.problem.cache());
        let mut workshop = Workshop::new(&problem.folder, &cache);
        let with_libraries =
            |source: &Path, main: Option<&str>| build::with_libraries(problem, source, main);
        if problem.package.is_some() {
            workshop.with_libraries = Some(&with_libraries);
        }
        let referee = Referee::new(self.rules.clone(), problem.helper_name(), &workshop)?;
        Ok(referee.with_checks(self.recipe.checks))
    }
}

/// The file that `listen` starts one with does not count.
fn has_interactor(problem: &Problem) -> bool {
    let file = problem.folder.join("interactors").join(format!("{}.rs", problem.helper_name()));
    text::read_string(&file).is_ok_and(|text| !text.contains(UNWRITTEN))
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
