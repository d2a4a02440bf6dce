//! A lesson as `practice` and `hint` give it out.

use crate::find::{ATTEMPT, Problem, Project};
use crate::paths::shown;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_kit::lesson::{GUIDE, Hint, LessonText};

const SPOILERS: [&str; 3] = ["//! - technique:", "//! - complexity:", "//! - lesson:"];

pub struct Lesson {
    pub problem: Problem,
    text: LessonText,
}

impl Lesson {
    /// The lesson that `id` names, or that it is an attempt at.
    pub fn find(project: &Project, id: &str) -> Result<Lesson> {
        let id = &Lesson::id_at(project, id)?;
        let found = match (project.find(id), id.strip_prefix(ATTEMPT)) {
            (Err(_), Some(lesson_id)) => project.find(lesson_id)?,
            (found, _) => found?,
        };
        let problem = found.lesson.clone().map_or(found, |lesson| *lesson);
        ensure!(
            problem.settings()?.lesson.is_some(),
            "{} is not in the course: its header has no `lesson`",
            problem.name
        );
        let text = LessonText::read(&problem.id, &problem.source, &problem.folder)?;
        Ok(Lesson { problem, text })
    }

    /// For a number of the list, such as `3.1`, that lesson's id. Any other word stays as it is.
    fn id_at(project: &Project, word: &str) -> Result<String> {
        let Ok(place) = word.parse() else { return Ok(word.into()) };
        let is_there = |problem: &&Problem| {
            problem.settings().is_ok_and(|settings| settings.lesson == Some(place))
        };
        let lesson = project.contents()?.problems.iter().find(is_there);
        Ok(lesson
            .with_context(|| format!("there is no lesson {place}; `judge practice` lists them"))?
            .id
            .clone())
    }

    /// The task with no answer: what an attempt starts as.
    pub fn practice_file(&self) -> String {
        let is_spoiler = |line: &&str| SPOILERS.iter().any(|spoiler| line.starts_with(spoiler));
        let task = self.text.task.lines().filter(|line| !is_spoiler(line)).join("\n");
        let mut file = format!("{}\n", task.trim_end_matches("\n//!"));
        if let Some(guide) = self.text.editorial.lines().find(|line| line.starts_with(GUIDE)) {
            file += &format!("//!\n{guide}\n");
        }
        let page = self.text.page.as_deref().unwrap_or_default();
        let imports = page.lines().filter(|line| line.starts_with("use ")).join("\n");
        if !imports.is_empty() {
            file += &format!("\n#![allow(unused_imports)]\n\n{imports}\n");
        }
        file + "\nfn main() {}\n"
    }

    /// The last one points to the solution.
    pub fn hints(&self) -> Result<Vec<Hint>> {
        let mut hints = self.text.hints(self.problem.settings()?.technique.as_deref())?;
        let text = format!("{}, with its editorial", shown(&self.problem.source));
        hints.push(Hint { title: "The solution", text });
        Ok(hints)
    }
}
