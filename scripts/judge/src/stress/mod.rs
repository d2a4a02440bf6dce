//! `judge stress`: hunts for an input that a solution fails on, and saves it as a sample.

mod count;
mod hunted;
mod programs;
mod test_file;

use crate::find::{Plan, Problem, Project};
use crate::out::outln;
use crate::paths::shown;
use crate::status::Status;
use crate::{choose, cli, new, practice, report};
use anyhow::Result;
use hunted::Hunted;
use judge_kit::referee::Verdict;
use judge_kit::stress::Finding;
use std::hash::{BuildHasher, RandomState};

pub fn stress(project: &Project, options: &cli::Stress) -> Result<Status> {
    let helpers: Vec<_> = options.generator.iter().chain(&options.brute).collect();
    let problem = choose::one(project, &options.problem, &helpers)?;
    let mut plan = choose::plan(&problem, options.overrides.rules(), None)?;
    practice::add_samples(&problem, &mut plan)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let hunted = if options.generator.is_some() || problem.lesson.is_some() {
        programs::hunt(project, &problem, &plan, options, seed)?
    } else {
        test_file::hunt(&problem, options, seed)?
    };
    match hunted {
        Hunted::DoesNotCompile => {
            outln!("{} {}", report::verdict(Verdict::Ce), problem.name);
            Ok(Status::Failed)
        }
        Hunted::Nothing(seen) => {
            outln!("{} {seen} on {} cases, seed {seed}", problem.name, options.cases);
            Ok(Status::Passed)
        }
        Hunted::Found { finding, has_answer, is_shrunk } => {
            let shrunk = if is_shrunk { ", shrunk" } else { "" };
            outln!("{} {}, seed {seed}{shrunk}", report::verdict(finding.verdict), problem.name);
            outln!(
                "{}",
                report::details(&crate::paths::clickable(&finding.report, &problem.home.root))
            );
            if !finding.verdict.is_wrong() {
                return Ok(Status::Broken);
            }
            save(&problem, &plan, &finding, has_answer)?;
            Ok(Status::Failed)
        }
    }
}

fn save(problem: &Problem, plan: &Plan, finding: &Finding, has_answer: bool) -> Result<()> {
    let mut inputs = plan.cases.iter().filter_map(|case| Some((&case.name, case.input.as_ref()?)));
    match inputs
        .find(|(_, input)| input.read().is_ok_and(|input| input == finding.input.as_bytes()))
    {
        Some((name, known)) => {
            outln!("already a sample: {}", known.path().map_or(report::printable(name), shown))
        }
        None => {
            let saved = new::add_samples(
                &problem.samples,
                "stress-",
                [(&*finding.input, has_answer.then_some(&*finding.answer))],
            )?;
            let lacks =
                if has_answer || !plan.rules.needs_answer() { "" } else { ", with no answer yet" };
            outln!("saved as {}{lacks}", shown(&saved[0]));
        }
    }
    Ok(())
}
