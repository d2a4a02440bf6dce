//! The one judge behind `test`, `stress`, `bundle` and `practice`. A [`Plan`] holds a solution's
//! judge, rules, cases and warnings, and [`run`] carries plans out.

mod jobs;
mod lesson;
mod plan;

pub use lesson::{tidied, validator};
pub use plan::Plan;

use crate::paths::{self, first_few};
use crate::waiting::Wait;
use anyhow::Result;
use judge_kit::case::TestCase;
use judge_kit::full_tests;
use judge_kit::referee::{Outcome, Referee, Trial, Verdict};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// How many files a report names.
const FILES_SHOWN: usize = 6;

/// A plan, with the program that it is carried out on.
pub struct Entrant<'a> {
    pub plan: &'a Plan<'a>,
    pub program: &'a Path,
    pub referee: Referee,
    /// The plan's, and then an attempt's full tests.
    pub cases: Vec<TestCase>,
}

impl<'a> Entrant<'a> {
    pub fn new(plan: &'a Plan, program: &'a Path) -> Result<Entrant<'a>> {
        let referee = plan.referee()?;
        let cases = [plan.cases.clone(), lesson::full_tests(plan)?].concat();
        Ok(Entrant { plan, program, referee, cases })
    }

    /// A case with no answer blocks nothing, as long as another shows that the solution is right.
    fn refuse_if_none_has_an_answer(&self, case: &TestCase, outcome: &mut Outcome) {
        if case.answer.is_some() || self.plan.rules.interactor.is_some() {
            return;
        }
        let others_have_one = self.cases.iter().any(|case| case.answer.is_some());
        if outcome.verdict == Verdict::Ran && !others_have_one {
            outcome.verdict = Verdict::Error;
            outcome.report +=
                "no case that was run has an answer, so nothing is shown to be right\n";
        }
    }
}

/// Runs every case, `at_once` side by side, and reports them in order until `report` breaks off.
/// Full tests run up to the first that fails, and the rest are reported with no trial.
pub fn run(
    entrants: &[Entrant],
    at_once: Option<u16>,
    mut report: impl FnMut(&Entrant, &TestCase, Option<Trial>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let has_failed: Vec<_> = entrants.iter().map(|_| AtomicBool::new(false)).collect();
    let (mut jobs, mut time_limits) = (Vec::new(), Vec::new());
    for (entrant, has_failed) in entrants.iter().zip(&has_failed) {
        for case in &entrant.cases {
            jobs.push((entrant, case, has_failed));
            time_limits.push(case.time_limit.unwrap_or(entrant.plan.rules.time()));
        }
    }
    let wait = Wait::start("running the cases");
    let trial = |at: usize| {
        // A slow case is run a second time, so this may go back.
        wait.say(&format!("running case {} of {}", at + 1, jobs.len()));
        let (entrant, case, has_failed) = jobs[at];
        if has_failed.load(Relaxed) {
            None
        } else {
            Some(entrant.referee.trial(entrant.program, case))
        }
    };
    jobs::side_by_side(&time_limits, at_once, trial, |at, trial| {
        let (entrant, case, has_failed) = jobs[at];
        let Some(mut trial) = trial.filter(|_| !has_failed.load(Relaxed)) else {
            return report(entrant, case, None);
        };
        entrant.refuse_if_none_has_an_answer(case, &mut trial.outcome);
        if trial.is_unchecked && !case.near_misses.is_empty() {
            let files = first_few(&case.near_misses, FILES_SHOWN);
            let remark = format!("not taken as its answer: {files}\n");
            trial.outcome.report.insert_str(0, &remark);
        }
        if full_tests::is_full(case) && trial.outcome.verdict.is_failure() {
            has_failed.store(true, Relaxed);
        }
        let problem = entrant.plan.problem;
        if let Some(warning) = trial.warning {
            entrant.plan.warn(&format!("{}: {warning}", problem.name));
        }
        trial.outcome.report = paths::clickable(&trial.outcome.report, &problem.home.root);
        report(entrant, case, Some(trial))
    })
}
