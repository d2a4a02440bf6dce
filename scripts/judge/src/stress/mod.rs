//! `judge stress`: hunts for an input that a solution fails on, and saves it as a sample.

mod programs;
mod test_file;

use crate::find::{Plan, Problem, Project};
use crate::{Status, cli, new, practice, report};
use anstream::println;
use anyhow::Result;
use judge_kit::referee::Verdict;
use judge_kit::stress::Finding;
use std::hash::{BuildHasher, RandomState};

enum Hunted {
    DoesNotCompile,
    /// With the brute force's answer in it, if there is a brute force.
    Found {
        finding: Finding,
        has_answer: bool,
    },
    /// What the solution has been seen to do.
    Nothing(&'static str),
}

const AGREES: &str = "agrees with its brute force";

pub fn stress(project: &Project, options: &cli::Stress) -> Result<Status> {
    let helpers: Vec<_> = options.generator.iter().chain(&options.brute).collect();
    let problem = project.chosen(&options.problem, &helpers)?;
    let mut plan = problem.plan(options.overrides.rules(), None)?;
    practice::add_samples(&problem, &mut plan)?;
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    let hunted = if options.generator.is_some() || problem.lesson.is_some() {
        programs::hunt(project, &problem, &plan, options, seed)?
    } else {
        test_file::hunt(&problem, options, seed)?
    };
    match hunted {
        Hunted::DoesNotCompile => {
            println!("{} {}", report::verdict(Verdict::Ce), problem.name);
            Ok(Status::Failed)
        }
        Hunted::Nothing(seen) => {
            println!("{} {seen} on {} cases, seed {seed}", problem.name, options.cases);
            Ok(Status::Passed)
        }
        Hunted::Found { finding, has_answer } => {
            println!("{} {}, seed {seed}, shrunk", report::verdict(finding.verdict), problem.name);
            println!("{}", report::details(&finding.report));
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
        Some((name, known)) => println!(
            "already a sample: {}",
            known.path().map_or(report::printable(name), report::path)
        ),
        None => {
            let saved = new::add_samples(
                &problem.samples,
                "stress-",
                [(&*finding.input, has_answer.then_some(&*finding.answer))],
            )?;
            let lacks =
                if has_answer || !plan.rules.needs_answer() { "" } else { ", with no answer yet" };
            println!("saved as {}{lacks}", report::path(&saved[0]));
        }
    }
    Ok(())
}
