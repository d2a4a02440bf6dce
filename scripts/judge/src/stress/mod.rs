//! `judge stress`: hunts for an input that a solution fails on, and saves it as a sample.

mod beside;
mod count;
mod method;
mod programs;
mod test_file;

use crate::find::{Project, STRESS};
use crate::judging::Plan;
use crate::out::outln;
use crate::paths::{clickable, shown};
use crate::status::Status;
use crate::{add, build, choose, cli, report};
use anyhow::{Result, bail};
use judge_kit::check::Check;
use judge_kit::referee::Verdict;
use judge_kit::stress::Finding;
use method::Method;
use std::hash::{BuildHasher, RandomState};

pub fn stress(project: &Project, options: &cli::Stress) -> Result<Status> {
    let helpers: Vec<_> = options.generator.iter().chain(&options.brute).collect();
    let problem = choose::one(project, &options.problem, &helpers)?;
    let plan = Plan::new(&problem, &options.judging, None)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let program = match build::one(&problem, &plan.rules, &plan.recipe) {
        Ok(program) => program,
        Err(failure) if failure.verdict == Verdict::Ce => {
            outln!("{} {}", report::verdict(Verdict::Ce), problem.name);
            return Ok(Status::Failed);
        }
        Err(failure) => bail!(failure.report),
    };
    let method = method::choose(&plan, options)?;
    let progress = match &method {
        Method::Programs(named) => {
            programs::hunt(named, project, &plan, program.path(), options, seed)?
        }
        Method::TestFile(test) => test_file::hunt(test, &plan, program.path(), options, seed)?,
    };
    for warning in &progress.warnings {
        plan.warn(&format!("{}: {warning}", problem.name));
    }

    let Some(finding) = progress.finding else {
        let shown = what_was_shown(&plan, &method);
        outln!("{} {shown} on {} cases, seed {seed}", problem.name, options.cases);
        return Ok(Status::Passed);
    };
    let shrunk = if finding.is_shrunk { ", shrunk" } else { "" };
    outln!("{} {}, seed {seed}{shrunk}", report::verdict(finding.verdict), problem.name);
    outln!("{}", report::details(&clickable(&finding.report, &problem.home.root)));
    if !finding.verdict.is_wrong() {
        return Ok(Status::Broken);
    }
    save(&plan, &finding)?;
    Ok(Status::Failed)
}

/// What a search that found nothing says of the solution.
fn what_was_shown(plan: &Plan, method: &Method) -> &'static str {
    let has_brute_force = match method {
        Method::Programs(programs) => programs.brute.is_some() || plan.problem.lesson.is_some(),
        Method::TestFile(_) => true,
    };
    match plan.rules.check() {
        _ if plan.rules.interactor.is_some() => "satisfies its interactor",
        Check::Program(_) if !has_brute_force => "satisfies its checker",
        check if has_brute_force && check != Check::Any => "agrees with its brute force",
        _ => "ends well within its limits, with no answer checked,",
    }
}

fn save(plan: &Plan, finding: &Finding) -> Result<()> {
    for case in &plan.cases {
        let Some(input) = &case.input else { continue };
        if input.read().is_ok_and(|input| input == finding.input.as_bytes()) {
            outln!(
                "already a sample: {}",
                input.path().map_or(report::printable(&case.name), shown)
            );
            return Ok(());
        }
    }
    let case = (&*finding.input, finding.answer.as_deref());
    let saved = add::save(&plan.problem.samples, STRESS, [case])?;
    let is_whole = finding.answer.is_some() || !plan.rules.needs_answer();
    outln!("saved as {}{}", shown(&saved[0]), if is_whole { "" } else { ", with no answer yet" });
    Ok(())
}
