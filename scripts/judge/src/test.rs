//! `judge test`.

use crate::build::{self, Built};
use crate::find::{Plan, Problem, Project};
use crate::jobs::{self, Job};
use crate::printer::Printer;
use crate::{Status, cli, files, practice};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::referee::{Outcome, Referee, Trial, Verdict};
use judge_kit::{full_tests, text};
use std::ops::ControlFlow;
use std::path::PathBuf;

/// A problem with all that it takes to run its cases.
struct Ready<'a> {
    name: &'a str,
    referee: Referee,
    program: PathBuf,
    cases: Vec<TestCase>,
    /// An attempt's, which run up to the first failure.
    full_tests: Vec<TestCase>,
}

impl Ready<'_> {
    fn job<'a>(&'a self, case: &'a TestCase) -> Job<'a> {
        Job { referee: &self.referee, program: &self.program, case }
    }
}

pub fn test(project: &Project, options: &cli::Test) -> Result<Status> {
    let problems = project.select(&options.ids, options.last)?;
    ensure!(options.dir.is_none() || problems.len() == 1, "--dir needs exactly one problem");
    let entries = prepare(&problems, options);

    let mut widths = Vec::new();
    for ready in entries.iter().flatten() {
        let cases = ready.cases.iter().chain(&ready.full_tests);
        widths.extend(cases.map(|case| ready.name.chars().count() + 1 + case.name.chars().count()));
    }
    let mut printer = Printer::new(options, &widths);
    // Problems run together, so that one with a single case leaves no core idle.
    let mut waiting = Vec::new();
    for (problem, entry) in problems.iter().zip(&entries) {
        match entry {
            Ok(ready) if ready.full_tests.is_empty() => waiting.push(ready),
            Ok(ready) => {
                waiting.push(ready);
                run_cases(&mut waiting, options, &mut printer);
                run_full_tests(ready, options, &mut printer);
            }
            Err(outcome) => {
                run_cases(&mut waiting, options, &mut printer);
                printer.unjudged(&problem.name, outcome);
            }
        }
    }
    run_cases(&mut waiting, options, &mut printer);
    Ok(printer.finish())
}

/// Each problem ready to run, or the CE or ERROR that stands in its place.
fn prepare<'a>(problems: &'a [Problem], options: &cli::Test) -> Vec<Result<Ready<'a>, Outcome>> {
    let plans = problems.iter().map(|problem| plan(problem, options)).collect_vec();
    let wanted = problems.iter().zip(&plans).filter(|(_, plan)| plan.is_ok());
    let wanted = wanted.map(|(problem, _)| problem).collect_vec();
    let mut programs = build::build(&wanted, options.checks).into_iter();
    let entry = |(problem, plan): (&'a Problem, Result<(Plan, Referee)>)| {
        let (plan, referee) = plan.map_err(|error| Outcome::unjudged(Verdict::Error, &error))?;
        let program: Built = programs.next().expect("each plan was built");
        ready(problem, plan, referee, program?, options)
            .map_err(|error| Outcome::unjudged(Verdict::Error, &error))
    };
    problems.iter().zip(plans).map(entry).collect()
}

/// All that can be known before building.
fn plan(problem: &Problem, options: &cli::Test) -> Result<(Plan, Referee)> {
    let mut plan = problem.plan(options.overrides.rules(), options.dir.as_deref())?;
    practice::add_samples(problem, &mut plan)?;
    problem.require_cases(&plan, options.dir.as_deref())?;
    let referee = problem.referee(&plan)?.with_backtrace(options.checks.debug);
    Ok((plan, referee))
}

fn ready<'a>(
    problem: &'a Problem,
    plan: Plan,
    referee: Referee,
    program: PathBuf,
    options: &cli::Test,
) -> Result<Ready<'a>> {
    let mut full_tests = practice::full_tests(problem, &plan)?;
    let mut cases = plan.cases;
    if let Some(wanted) = &options.case {
        cases.append(&mut full_tests);
        cases = named(cases, &problem.name, wanted)?;
    }
    Ok(Ready { name: &problem.name, referee, program, cases, full_tests })
}

/// The case with the name `wanted`, or else those whose name ends so.
fn named(mut cases: Vec<TestCase>, problem: &str, wanted: &str) -> Result<Vec<TestCase>> {
    let hint = text::did_you_mean(wanted, cases.iter().map(|case| case.name.as_str()));
    let is_named =
        |case: &TestCase| case.name == wanted || format!("{problem}/{}", case.name) == wanted;
    if cases.iter().any(is_named) {
        cases.retain(is_named);
    } else {
        cases.retain(|case| case.name.ends_with(&format!("/{wanted}")));
    }
    ensure!(!cases.is_empty(), "there is no case {wanted:?}{hint}");
    Ok(cases)
}

/// Runs every case of the `waiting` problems, and empties the list.
fn run_cases(waiting: &mut Vec<&Ready>, options: &cli::Test, printer: &mut Printer) {
    let (mut jobs, mut owners) = (Vec::new(), Vec::new());
    for ready in waiting.drain(..) {
        for case in &ready.cases {
            jobs.push(ready.job(case));
            owners.push(ready.name);
        }
    }
    let _ = jobs::run(&jobs, options.jobs, |at, mut trial| {
        let case = jobs[at].case;
        let saved = if options.save_answers { save_answer(case, &mut trial) } else { None };
        printer.case(owners[at], case, trial, saved);
        ControlFlow::Continue(())
    });
}

fn run_full_tests(ready: &Ready, options: &cli::Test, printer: &mut Printer) {
    let jobs = ready.full_tests.iter().map(|case| ready.job(case)).collect_vec();
    let _ = jobs::run(&jobs, options.jobs, |at, trial| {
        let (case, has_passed) = (jobs[at].case, trial.outcome.verdict == Verdict::Ac);
        if has_passed && full_tests::is_small(case) {
            printer.small_pass(ready.name, case, trial);
        } else {
            printer.case(ready.name, case, trial, None);
        }
        if has_passed {
            return ControlFlow::Continue(());
        }
        printer.not_run(jobs.len() - at - 1);
        ControlFlow::Break(())
    });
    printer.end_small_passes();
}

/// The file that now holds the output of a case that had no answer.
fn save_answer(case: &TestCase, trial: &mut Trial) -> Option<PathBuf> {
    let output = trial.unchecked_output.as_ref()?;
    let failure = match case.answer_file.as_ref().map(|file| files::create(file, output)) {
        Some(Ok(())) => return case.answer_file.clone(),
        Some(Err(error)) => text::escape(&format!("{error:#}")),
        None => "the case is in another tool's file".into(),
    };
    trial.outcome.report += &format!("not saved: {failure}\n");
    None
}
