//! `judge practice` and `judge hint`: trying a problem of the course without seeing its answer.

mod lesson;
mod progress;

pub use progress::course;

use crate::files::{self, Change};
use crate::find::{ATTEMPT, Project};
use crate::out::outln;
use crate::paths::shown;
use crate::report;
use crate::status::Status;
use anyhow::{Result, ensure};
use judge_kit::lesson::Hint;
use lesson::Lesson;
use std::fs;

pub fn start(project: &Project, id: &str) -> Result<Status> {
    let lesson = Lesson::find(project, id)?;
    let id = format!("{ATTEMPT}{}", lesson.problem.id);
    let file = lesson.problem.folder.join("src").join("bin").join(format!("{id}.rs"));
    ensure!(
        file.symlink_metadata().is_err(),
        "{} already exists; `judge test {id}` runs it",
        shown(&file)
    );
    files::apply(&file, Change::Create(lesson.practice_file().as_bytes()))?;
    outln!("created {}", shown(&file));
    outln!("`judge test {id}` judges it, and `judge hint {}` helps", lesson.problem.id);
    Ok(Status::Passed)
}

pub fn hint(project: &Project, id: &str) -> Result<Status> {
    let lesson = Lesson::find(project, id)?;
    let hints = lesson.hints()?;
    let record = lesson.problem.cache().join("hints").join(&lesson.problem.id);
    let given: usize = fs::read_to_string(&record).unwrap_or_default().parse().unwrap_or(0);
    let count = given.min(hints.len() - 1) + 1;
    for (at, Hint { title, text }) in hints[..count].iter().enumerate() {
        outln!("{} of {}. {title}: {}", at + 1, hints.len(), report::printable(text));
    }
    files::apply(&record, Change::Edit(count.to_string().as_bytes()))?;
    Ok(Status::Passed)
}
