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
use judge_kit::text;
use std::path::PathBuf;

/// A problem with all that it takes to run its cases.
struct Ready {
    referee: Referee,
    program: PathBuf,
    cases: Vec<TestCase>,
}

pub fn test(project: &Project, options: &cli::Test) -> Result<Status> {
    let problems = project.select(&options.ids, options.last)?;
    ensure!(options.dir.is_none() || problems.len() == 1, "--dir needs exactly one problem");
    let plans = problems.iter().map(|problem| plan(problem, options)).collect_vec();
    let wanted =
        problems.iter().zip(&plans).filter(|(_, plan)| plan.is_ok()).map(|(problem, _)| problem);
    let mut programs = build::build(&wanted.collect_vec(), options.checks).into_iter();
    let entries = problems.iter().zip(plans).map(|(problem, plan)| {
        let plan = plan.map_err(|error| Outcome::unjudged(Verdict::Error, &error))?;
        ready(problem, plan, programs.next().expect("each plan was built"), options)
    });
    let entries = entries.collect_vec();

    let names = problems.iter().zip(&entries).flat_map(|(problem, entry)| {
        entry
            .iter()
            .flat_map(|ready| &ready.cases)
            .map(move |case| problem.name.chars().count() + 1 + case.name.chars().count())
    });
    let mut printer = Printer::new(options, &names.collect_vec());
    // Problems that are ready run together, so that one with a single case leaves no core idle.
    for (_, stretch) in &problems.iter().zip(&entries).chunk_by(|(_, entry)| entry.is_ok()) {
        let (mut jobs, mut owners) = (Vec::new(), Vec::new());
        for (problem, entry) in stretch {
            match entry {
                Ok(Ready { referee, program, cases }) => {
                    jobs.extend(cases.iter().map(|case| Job { referee, program, case }));
                    owners.extend(cases.iter().map(|_| &problem.name));
                }
                Err(outcome) => printer.unjudged(&problem.name, outcome),
            }
        }
        let mut owners = owners.into_iter();
        jobs::run(&jobs, options.jobs, |job, mut trial| {
            let saved = options.save_answers.then(|| save_answer(job.case, &mut trial)).flatten();
            printer.case(owners.next().expect("each job has an owner"), job.case, trial, saved);
        });
    }
    Ok(printer.finish())
}

/// All that can be known before building.
fn plan(problem: &Problem, options: &cli::Test) -> Result<(Plan, Referee)> {
    let plan = problem.plan(options.overrides.rules(), options.dir.as_deref())?;
    problem.require_cases(&plan, options.dir.as_deref())?;
    let referee = problem.referee(&plan)?.with_backtrace(options.checks.debug);
    Ok((plan, referee))
}

fn ready(
    problem: &Problem,
    (plan, referee): (Plan, Referee),
    program: Built,
    options: &cli::Test,
) -> Result<Ready, Outcome> {
    let (program, mut cases) = (program?, plan.cases);
    let choose = || {
        if options.dir.is_none() {
            cases.extend(practice::full_tests(problem)?);
        }
        let Some(wanted) = &options.case else { return Ok(cases) };
        let hint = text::did_you_mean(wanted, cases.iter().map(|case| case.name.as_str()));
        let is_named = |case: &TestCase| {
            case.name == *wanted || format!("{}/{}", problem.name, case.name) == *wanted
        };
        let is_exact = cases.iter().any(is_named);
        cases.retain(|case| {
            if is_exact { is_named(case) } else { case.name.ends_with(&format!("/{wanted}")) }
        });
        ensure!(!cases.is_empty(), "there is no case {wanted:?}{hint}");
        Ok(cases)
    };
    Ok(Ready {
        referee,
        program,
        cases: choose().map_err(|error| Outcome::unjudged(Verdict::Error, &error))?,
    })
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
