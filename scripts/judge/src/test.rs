//! `judge test`.

use crate::build::{self, Executable, Recipe};
use crate::find::{Plan, Problem, Project};
use crate::jobs::{self, Job};
use crate::printer::Printer;
use crate::status::Status;
use crate::{choose, cli, files, paths, practice, report};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::referee::{Outcome, Referee, Trial, Verdict};
use judge_kit::{full_tests, text};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// A problem with all that it takes to run its cases.
struct Ready<'a> {
    problem: &'a Problem,
    referee: Referee,
    program: Executable,
    cases: Vec<TestCase>,
    /// An attempt's, which run up to the first failure.
    full_tests: Vec<TestCase>,
}

impl Ready<'_> {
    fn job<'a>(&'a self, case: &'a TestCase) -> Job<'a> {
        Job { referee: &self.referee, program: self.program.path(), case }
    }
}

pub fn test(project: &Project, options: &cli::Test) -> Result<Status> {
    let problems = choose::many(project, &options.ids, options.last)?;
    ensure!(options.dir.is_none() || problems.len() == 1, "--dir needs exactly one problem");
    let entries = prepare(&problems, options);

    let mut widths = Vec::new();
    for ready in entries.iter().flatten() {
        let cases = ready.cases.iter().chain(&ready.full_tests);
        widths.extend(
            cases.map(|case| ready.problem.name.chars().count() + 1 + case.name.chars().count()),
        );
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
    let mut wanted = Vec::new();
    for (problem, plan) in problems.iter().zip(&plans) {
        if let Ok((plan, _)) = plan {
            wanted.push((problem, &plan.rules));
        }
    }
    let mut programs =
        build::build(&wanted, &Recipe::new(options.checks, &options.features)).into_iter();
    let entry = |(problem, plan): (&'a Problem, Result<(Plan, Referee)>)| {
        let (plan, referee) = plan.map_err(|error| Outcome::unjudged(Verdict::Error, &error))?;
        let program = programs.next().expect("each plan was built");
        ready(problem, plan, referee, program?, options)
            .map_err(|error| Outcome::unjudged(Verdict::Error, &error))
    };
    problems.iter().zip(plans).map(entry).collect()
}

/// All that can be known before building.
fn plan(problem: &Problem, options: &cli::Test) -> Result<(Plan, Referee)> {
    let mut plan = choose::plan(problem, options.overrides.rules(), options.dir.as_deref())?;
    practice::add_samples(problem, &mut plan)?;
    problem.require_cases(&plan)?;
    let referee = problem.referee(&plan)?.with_backtrace(options.checks.debug);
    Ok((plan, referee.keeping_output(options.show_output || options.output_dir.is_some())))
}

fn ready<'a>(
    problem: &'a Problem,
    plan: Plan,
    referee: Referee,
    program: Executable,
    options: &cli::Test,
) -> Result<Ready<'a>> {
    let mut full_tests = practice::full_tests(problem, &plan)?;
    let mut cases = plan.cases;
    if let Some(wanted) = &options.case {
        cases.append(&mut full_tests);
        cases = named(cases, &problem.name, wanted)?;
    }
    Ok(Ready { problem, referee, program, cases, full_tests })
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
            owners.push(ready.problem);
        }
    }
    let _ = jobs::run(&jobs, options.jobs, |at, mut trial| {
        let case = jobs[at].case;
        finish(owners[at], case, &mut trial, options);
        let saved = if options.save_answers { save_answer(case, &mut trial) } else { None };
        printer.case(&owners[at].name, case, trial, saved);
        ControlFlow::Continue(())
    });
}

fn run_full_tests(ready: &Ready, options: &cli::Test, printer: &mut Printer) {
    let jobs = ready.full_tests.iter().map(|case| ready.job(case)).collect_vec();
    let _ = jobs::run(&jobs, options.jobs, |at, mut trial| {
        finish(ready.problem, jobs[at].case, &mut trial, options);
        let (case, has_passed) = (jobs[at].case, trial.outcome.verdict == Verdict::Ac);
        if has_passed && full_tests::is_small(case) {
            printer.small_pass(&ready.problem.name, case, trial);
        } else {
            printer.case(&ready.problem.name, case, trial, None);
        }
        if has_passed {
            return ControlFlow::Continue(());
        }
        printer.not_run(jobs.len() - at - 1);
        ControlFlow::Break(())
    });
    printer.end_small_passes();
}

/// Does what is due after every trial, before it is printed.
fn finish(problem: &Problem, case: &TestCase, trial: &mut Trial, options: &cli::Test) {
    if let Some(warning) = trial.warning {
        report::warning(&format!("{}: {warning}", problem.name));
    }
    trial.outcome.report = paths::clickable(&trial.outcome.report, &problem.home.root);
    if let (Some(folder), Some(output)) = (&options.output_dir, &trial.output)
        && let Err(error) = files::replace(&output_file(folder, &problem.name, &case.name), output)
    {
        trial.outcome.verdict = Verdict::Error;
        trial.outcome.report += &Outcome::unjudged(Verdict::Error, &error).report;
    }
}

/// A name from another tool's file may hold anything, and must not lead out of the folder.
fn output_file(folder: &Path, problem: &str, case: &str) -> PathBuf {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_+.".contains(letter);
    let plain = |part: &str| part.replace(|letter| !is_plain(letter), "-").replace("..", "--");
    let mut file = folder.join(plain(problem));
    file.extend(format!("{case}.txt").split('/').map(plain));
    file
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
