//! The list of the course, with the attempts that pass.

use super::cases;
use crate::find::{ATTEMPT, Problem, Project};
use crate::jobs::{self, Job};
use crate::out::outln;
use crate::status::Status;
use crate::{build, files, list, report};
use anyhow::{Result, ensure};
use judge_kit::fingerprint::Fingerprint;
use judge_kit::referee::Verdict;
use judge_kit::text;
use std::fs;
use std::ops::ControlFlow;

pub fn course(project: &Project) -> Result<Status> {
    let (attempts, problems): (Vec<_>, Vec<_>) =
        project.all()?.into_iter().partition(|problem| problem.lesson.is_some());
    let mut lessons = list::in_order(problems)?;
    lessons.retain(|(_, settings)| settings.lesson.is_some());
    ensure!(!lessons.is_empty(), "no problem here has a `lesson` in its header");

    let mut steps = Vec::new();
    for (lesson, settings) in lessons {
        let is_its = |attempt: &&Problem| {
            attempt.lesson.as_ref().is_some_and(|of| of.source == lesson.source)
        };
        let mark = match attempts.iter().find(is_its).map(passes) {
            Some(Ok(true)) => "passes",
            Some(outcome) => {
                if let Err(error) = outcome {
                    report::warning(&format!("{error:#}"));
                }
                steps.push(format!("judge test {ATTEMPT}{}", lesson.id));
                "started"
            }
            None => {
                steps.push(format!("judge practice {}", lesson.id));
                ""
            }
        };
        let place = settings.lesson.expect("only lessons were kept");
        let title = text::escape(&settings.title.unwrap_or_default());
        outln!("{place:>5}  {mark:7}  {:28}  {title}", lesson.id);
    }
    match steps.first() {
        Some(step) => outln!("next: {step}"),
        None => outln!("every problem passes"),
    }
    Ok(Status::Passed)
}

/// Judges an attempt up to its first failure, unless this very program has passed these very
/// cases under these rules.
fn passes(attempt: &Problem) -> Result<bool> {
    let Ok(program) = build::helper(attempt, &Default::default()) else { return Ok(false) };
    let mut plan = attempt.plan(Default::default(), None)?;
    cases::add_samples(attempt, &mut plan)?;
    let referee = attempt.referee(&plan)?;
    let full_tests = cases::full_tests(attempt, &plan)?;
    let cases = [plan.cases, full_tests].concat();

    let mut state = Fingerprint::of_file(program.path())?.and(referee.fingerprint());
    for case in &cases {
        for data in [&case.input, &case.answer] {
            state = match data {
                Some(data) => state.and("present").and(data.read()?),
                None => state.and("absent"),
            };
        }
    }
    let (record, state) = (attempt.cache().join("passed").join(&attempt.id), state.to_string());
    if fs::read_to_string(&record).is_ok_and(|passed| passed == state) {
        return Ok(true);
    }

    let jobs: Vec<Job> =
        cases.iter().map(|case| Job { referee: &referee, program: program.path(), case }).collect();
    let ending = jobs::run(&jobs, None, |_, trial| match trial.outcome.verdict {
        Verdict::Ac => ControlFlow::Continue(()),
        _ => ControlFlow::Break(()),
    });
    if ending.is_continue() {
        files::update(&record, &state)?;
    }
    Ok(ending.is_continue())
}
