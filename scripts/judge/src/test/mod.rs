//! `judge test`.

mod bundle_hint;
mod checker_hint;
mod stdin_hint;

use crate::build::{self, Built, Recipe};
use crate::files::{self, Change};
use crate::find::{Problem, Project};
use crate::judging::{self, Entrant, Plan};
use crate::outputs::Outputs;
use crate::printer::Printer;
use crate::status::Status;
use crate::{choose, cli};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::full_tests;
use judge_kit::referee::{Outcome, Trial, Verdict};
use std::ops::ControlFlow;
use std::path::PathBuf;

pub fn test(project: &Project, options: &cli::Test) -> Result<Status> {
    let problems = if !options.last {
        choose::many(project, &options.ids)?
    } else if options.cases.dir.is_some() {
        vec![choose::saved_last(project, &[])?]
    } else {
        vec![choose::saved_last_with_cases(project)?]
    };
    ensure!(options.cases.dir.is_none() || problems.len() == 1, "--dir needs exactly one problem");
    let plans = problems.iter().map(|problem| plan(problem, options)).collect_vec();
    let wanted = plans.iter().flatten().map(|plan| (plan.problem, &plan.rules)).collect_vec();
    let programs = build::build(&wanted, &Recipe::new(&options.judging.building));
    let mut programs = programs.iter();
    let mut entries = Vec::new();
    for plan in &plans {
        entries.push(match plan {
            Ok(plan) => enter(plan, programs.next().expect("each plan was built"), options),
            Err(error) => Err(Outcome::unjudged(Verdict::Error, error)),
        });
    }

    let mut widths = Vec::new();
    for entrant in entries.iter().flatten() {
        let name = &entrant.plan.problem.name;
        widths.extend(
            entrant.cases.iter().map(|case| format!("{name}/{}", case.name).chars().count()),
        );
    }
    let mut results = Results {
        options,
        printer: Printer::new(options, &widths),
        outputs: options.output_dir.as_deref().map(Outputs::new),
        may_need_a_checker: false,
        may_have_misread: false,
    };
    // Problems run together, so that one with a single case leaves no core idle.
    let mut waiting = Vec::new();
    for (problem, entry) in problems.iter().zip(entries) {
        match entry {
            Ok(entrant) => waiting.push(entrant),
            Err(outcome) => {
                results.run(&std::mem::take(&mut waiting));
                results.printer.unjudged(&problem.name, &outcome);
            }
        }
    }
    results.run(&waiting);
    let status = results.printer.finish();
    if let [Ok(plan)] = &plans[..]
        && !options.json
    {
        if results.may_have_misread {
            stdin_hint::give(plan.problem);
        }
        if results.may_need_a_checker {
            checker_hint::give_once(plan.problem);
        } else if status == Status::Passed && options.case.is_none() {
            bundle_hint::give(project, plan, options);
        }
    }
    Ok(status)
}

fn plan<'a>(problem: &'a Problem, options: &cli::Test) -> Result<Plan<'a>> {
    let plan = Plan::new(problem, &options.judging, options.cases.dir.as_deref())?;
    plan.require_cases()?;
    Ok(plan)
}

/// The solution ready to run, or the CE or ERROR that stands in its place.
fn enter<'a>(
    plan: &'a Plan,
    program: &'a Built,
    options: &cli::Test,
) -> Result<Entrant<'a>, Outcome> {
    let unjudged = |error| Outcome::unjudged(Verdict::Error, &error);
    let program = program.as_ref().map_err(Outcome::clone)?;
    let mut entrant = Entrant::new(plan, program.path()).map_err(unjudged)?;
    if let Some(wanted) = &options.case {
        entrant.cases = named(entrant.cases, &plan.problem.name, wanted).map_err(unjudged)?;
    }
    Ok(entrant)
}

/// The case with the name `wanted`, or else those whose name ends so.
fn named(mut cases: Vec<TestCase>, problem: &str, wanted: &str) -> Result<Vec<TestCase>> {
    let hint =
        judge_kit::spelling::did_you_mean(wanted, cases.iter().map(|case| case.name.as_str()));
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

/// Where each case's result goes.
struct Results<'a> {
    options: &'a cli::Test,
    printer: Printer<'a>,
    outputs: Option<Outputs<'a>>,
    may_need_a_checker: bool,
    may_have_misread: bool,
}

impl Results<'_> {
    fn run(&mut self, entrants: &[Entrant]) {
        let _ = judging::run(entrants, self.options.cases.jobs, |entrant, case, trial| {
            match trial {
                Some(trial) => self.take(&entrant.plan.problem.name, case, trial),
                None => self.printer.not_run(),
            }
            ControlFlow::Continue(())
        });
    }

    fn take(&mut self, problem: &str, case: &TestCase, mut trial: Trial) {
        self.printer.add_remarks(problem, &mut trial);
        self.may_need_a_checker |= trial.may_need_a_checker;
        self.may_have_misread |= matches!(trial.outcome.verdict, Verdict::Wa | Verdict::Re);
        if let Some(outputs) = &mut self.outputs
            && let Err(error) = outputs.keep(problem, &case.name, &trial.output)
        {
            trial.outcome.verdict = Verdict::Error;
            trial.outcome.report += &Outcome::unjudged(Verdict::Error, &error).report;
        }
        let is_small_pass = trial.outcome.verdict == Verdict::Ac && full_tests::is_small(case);
        if is_small_pass && self.options.case.is_none() {
            return self.printer.small_pass(problem, case, trial);
        }
        let is_to_be_saved = self.options.save_answers && trial.is_unchecked;
        let saved = if is_to_be_saved { save_answer(case, &mut trial) } else { None };
        self.printer.case(problem, case, trial, saved);
    }
}

/// The file that now holds the output of a case that had no answer.
fn save_answer(case: &TestCase, trial: &mut Trial) -> Option<PathBuf> {
    let output = Change::Create(&trial.output);
    let failure = match case.answer_file.as_ref().map(|file| files::apply(file, output)) {
        Some(Ok(())) => return case.answer_file.clone(),
        Some(Err(error)) => judge_kit::printable::escape(&format!("{error:#}")),
        None => "the case is in another tool's file".into(),
    };
    trial.outcome.report += &format!("not saved: {failure}\n");
    None
}
