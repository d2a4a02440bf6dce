//! The list of the course, with the attempts that pass.

use crate::build::{self, Recipe};
use crate::find::{ATTEMPT, Problem, Project};
use crate::judging::{self, Entrant, Plan};
use crate::out::outln;
use crate::status::Status;
use crate::{list, report};
use anyhow::{Result, bail, ensure};
use judge_kit::cache::Cache;
use judge_kit::fingerprint::Fingerprint;
use std::ops::ControlFlow;

pub fn course(project: &Project) -> Result<Status> {
    let (attempts, problems): (Vec<_>, Vec<_>) =
        project.nearby()?.into_iter().partition(|problem| problem.lesson.is_some());
    let mut lessons = list::in_order(problems.into_iter().filter(Problem::is_solution).collect())?;
    lessons.retain(|(_, settings)| settings.lesson.is_some());
    ensure!(!lessons.is_empty(), "no problem here has a `lesson` in its header");

    let (mut steps, mut status) = (Vec::new(), Status::Passed);
    for (lesson, settings) in lessons {
        let is_its = |attempt: &&Problem| {
            attempt.lesson.as_ref().is_some_and(|of| of.source == lesson.source)
        };
        let mark = match attempts.iter().find(is_its).map(passes) {
            Some(Ok(true)) => "passes",
            Some(Ok(false)) => {
                steps.push(format!("judge test {ATTEMPT}{}", lesson.id));
                "started"
            }
            Some(Err(error)) => {
                report::error(&error.context(format!("{ATTEMPT}{} was not judged", lesson.id)));
                steps.push(format!("judge test {ATTEMPT}{}", lesson.id));
                status = Status::Broken;
                "ERROR"
            }
            None => {
                steps.push(format!("judge practice {}", lesson.id));
                ""
            }
        };
        let place = settings.lesson.expect("only lessons were kept");
        let title = judge_kit::printable::escape(&settings.title.unwrap_or_default());
        outln!("{place:>5}  {mark:7}  {:28}  {title}", lesson.id);
    }
    match steps.first() {
        Some(step) => outln!("next: {step}"),
        None => outln!("every problem passes"),
    }
    Ok(status)
}

/// Judges an attempt up to its first failure, unless this very program has passed these very
/// cases under these rules.
fn passes(attempt: &Problem) -> Result<bool> {
    let plan = Plan::new(attempt, &Default::default(), None)?;
    // The list is no place for the compiler's remarks. `judge test` shows them.
    let recipe = Recipe { is_quiet: true, ..plan.recipe.clone() };
    let program = match build::one(attempt, &plan.rules, &recipe) {
        Ok(program) => program,
        Err(failure) if failure.verdict.is_wrong() => return Ok(false),
        Err(failure) => bail!(failure.report),
    };
    let entrant = Entrant::new(&plan, program.path())?;
    let mut state = Fingerprint::of_file(program.path())?.and(entrant.referee.fingerprint());
    for case in &entrant.cases {
        for data in [&case.input, &case.answer] {
            state = match data {
                Some(data) => state.and("present").and(data.read()?),
                None => state.and("absent"),
            };
        }
    }
    let passed = Cache::at(&attempt.cache().join("passes").join(&attempt.id))?;
    if passed.find(&state).is_some() {
        return Ok(true);
    }
    let mut failure = None;
    let _ = judging::run(&[entrant], None, |_, _, trial| {
        failure = trial.map(|trial| trial.outcome).filter(|outcome| outcome.verdict.is_failure());
        if failure.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match failure {
        Some(failure) if failure.verdict.is_wrong() => Ok(false),
        Some(failure) => bail!(failure.report),
        None => {
            passed.keep(passed.draft()?, &state)?;
            Ok(true)
        }
    }
}
