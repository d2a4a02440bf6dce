//! `judge practice` and `judge hint`: trying a problem of the course without seeing its answer.

use crate::find::{ATTEMPT, Problem, Project};
use crate::{Status, build, files, list, report};
use anstream::println;
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::full_tests::Generator;
use judge_kit::referee::Verdict;
use judge_kit::text;
use std::fs;

/// The heading in a lesson's header below which the answer is given away.
const EDITORIAL: &str = "//! ## Editorial";
const SPOILERS: [&str; 3] = ["//! - technique:", "//! - complexity:", "//! - lesson:"];

/// The lesson that `id` names, or that it is an attempt at.
fn lesson(project: &Project, id: &str) -> Result<Problem> {
    let problem =
        project.find(id).or_else(|error| project.find(id.strip_prefix(ATTEMPT).ok_or(error)?))?;
    let problem = problem.lesson.clone().map_or(problem, |lesson| *lesson);
    ensure!(
        problem.settings()?.lesson.is_some(),
        "{} is not in the course: its header has no `lesson`",
        problem.name
    );
    Ok(problem)
}

/// A lesson's header: what is above its editorial, and the editorial.
fn header_parts(lesson: &Problem) -> Result<(String, String)> {
    let source = text::read_string(&lesson.source)?;
    let header = source.lines().take_while(|line| line.starts_with("//!")).join("\n");
    let parts =
        header.split_once(EDITORIAL).map(|(task, editorial)| (task.into(), editorial.into()));
    parts.ok_or_else(|| anyhow::anyhow!("{} has no `{EDITORIAL}`", report::path(&lesson.source)))
}

pub fn start(project: &Project, id: &str) -> Result<Status> {
    let lesson = lesson(project, id)?;
    let id = format!("{ATTEMPT}{}", lesson.id);
    let file = lesson.folder.join(format!("src/bin/{id}.rs"));
    ensure!(
        file.symlink_metadata().is_err(),
        "{} already exists; `judge test {id}` runs it",
        report::path(&file)
    );
    let (task, _) = header_parts(&lesson)?;
    let task = task
        .lines()
        .filter(|line| !SPOILERS.iter().any(|spoiler| line.starts_with(spoiler)))
        .join("\n");
    files::create(&file, format!("{}\n\nfn main() {{}}\n", task.trim_end_matches("\n//!")))?;
    println!(
        "created {}\n`judge test {id}` judges it, and `judge hint {}` helps",
        report::path(&file),
        lesson.id
    );
    Ok(Status::Passed)
}

/// The full tests of a practice attempt. Any other problem has none.
pub fn full_tests(problem: &Problem) -> Result<Vec<TestCase>> {
    let Some(lesson) = &problem.lesson else { return Ok(Vec::new()) };
    let referee = lesson.referee(&lesson.plan(Default::default(), None)?)?;
    Generator::of(&lesson.id, &lesson.folder, &lesson.cache())?
        .full_tests(&build::helper(lesson)?, &referee)
}

pub fn course(project: &Project) -> Result<Status> {
    let (attempts, problems): (Vec<_>, Vec<_>) =
        project.all()?.into_iter().partition(|problem| problem.lesson.is_some());
    let mut next = None;
    let lessons = list::in_order(problems)?
        .into_iter()
        .filter_map(|(problem, settings)| Some((settings.lesson?, problem, settings.title)));
    let lessons = lessons.collect_vec();
    ensure!(!lessons.is_empty(), "no problem here has a `lesson` in its header");
    for (place, lesson, title) in lessons {
        let attempt = attempts
            .iter()
            .find(|attempt| attempt.lesson.as_ref().is_some_and(|of| of.source == lesson.source));
        let (mark, step) = match attempt.map(passes) {
            Some(Ok(true)) => ("passes", None),
            Some(outcome) => {
                outcome.err().inspect(|error| report::warning(&format!("{error:#}")));
                ("started", Some(format!("judge test {ATTEMPT}{}", lesson.id)))
            }
            None => ("", Some(format!("judge practice {}", lesson.id))),
        };
        println!(
            "{place:>5}  {mark:7}  {:28}  {}",
            lesson.id,
            text::escape(&title.unwrap_or_default())
        );
        next = next.or(step);
    }
    println!("{}", next.map_or("every problem passes".into(), |step| format!("next: {step}")));
    Ok(Status::Passed)
}

/// Judges an attempt up to its first failure, unless this very program has passed before.
fn passes(attempt: &Problem) -> Result<bool> {
    let Ok(program) = build::helper(attempt) else { return Ok(false) };
    let plan = attempt.plan(Default::default(), None)?;
    let (referee, cases) = (attempt.referee(&plan)?, [plan.cases, full_tests(attempt)?].concat());
    let record = attempt.cache().join("passed").join(&attempt.id);
    let state = files::fingerprint((fs::read(&program)?, format!("{:?} {cases:?}", plan.rules)));
    let passes = fs::read_to_string(&record).is_ok_and(|old| old == state)
        || cases.iter().all(|case| referee.trial(&program, case).outcome.verdict == Verdict::Ac);
    if passes {
        files::update(&record, &state)?;
    }
    Ok(passes)
}

pub fn hint(project: &Project, id: &str) -> Result<Status> {
    let lesson = lesson(project, id)?;
    let (_, editorial) = header_parts(&lesson)?;
    let lines = editorial.lines().map(|line| line.trim_start_matches("//!").trim()).join("\n");
    let paragraphs = lines.trim().split("\n\n").collect_vec();
    let pitfall = paragraphs.iter().find_map(|paragraph| paragraph.strip_prefix("Pitfall:"));
    let hints = [
        ("The technique", lesson.settings()?.technique),
        ("The insight", paragraphs.first().map(|&insight| insight.into())),
        ("The pitfall", pitfall.map(|pitfall| pitfall.trim().into())),
        ("The solution", Some(format!("{}, with its editorial", report::path(&lesson.source)))),
    ];
    let hints = hints.into_iter().filter_map(|(title, hint)| Some((title, hint?))).collect_vec();
    let record = lesson.cache().join("hints").join(&lesson.id);
    let given: usize =
        fs::read_to_string(&record).ok().and_then(|count| count.parse().ok()).unwrap_or(0);
    let count = given.min(hints.len() - 1) + 1;
    for (number, (title, hint)) in (1..).zip(&hints[..count]) {
        println!("{number} of {}. {title}: {}", hints.len(), report::printable(hint));
    }
    files::update(&record, &count.to_string())?;
    Ok(Status::Passed)
}
