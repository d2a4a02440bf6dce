//! The texts of a lesson: its task, its editorial, and its page of `practice/ID.md`.

use crate::find::{ATTEMPT, Problem, Project};
use crate::paths::shown;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_kit::text;

/// The heading in a lesson's header below which the answer is given away.
const EDITORIAL: &str = "//! ## Editorial";
const SPOILERS: [&str; 3] = ["//! - technique:", "//! - complexity:", "//! - lesson:"];
const GUIDE: &str = "//! Guide:";
/// How each hint starts on the page, and the title that it is given under.
const HINTS: [(&str, &str); 3] =
    [("Question:", "A question"), ("Insight:", "The insight"), ("Trap:", "The trap")];

pub struct Lesson {
    pub problem: Problem,
    task: String,
    editorial: String,
    /// A block of imports to start from, and then the hints.
    page: Option<String>,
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
        let source = text::read_string(&problem.source)?;
        let header = source.lines().take_while(|line| line.starts_with("//!")).join("\n");
        let (task, editorial) = header
            .split_once(EDITORIAL)
            .with_context(|| format!("{} has no `{EDITORIAL}`", shown(&problem.source)))?;
        let file = problem.folder.join("practice").join(format!("{}.md", problem.id));
        let page = if file.exists() { Some(text::read_string(&file)?) } else { None };
        Ok(Lesson { problem, task: task.into(), editorial: editorial.into(), page })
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
        let task = self.task.lines().filter(|line| !is_spoiler(line)).join("\n");
        let mut file = format!("{}\n", task.trim_end_matches("\n//!"));
        if let Some(guide) = self.editorial.lines().find(|line| line.starts_with(GUIDE)) {
            file += &format!("//!\n{guide}\n");
        }
        let page = self.page.as_deref().unwrap_or_default();
        let imports = page.lines().filter(|line| line.starts_with("use ")).join("\n");
        if !imports.is_empty() {
            file += &format!("\n#![allow(unused_imports)]\n\n{imports}\n");
        }
        file + "\nfn main() {}\n"
    }

    /// Each with its title. The last one points to the solution.
    pub fn hints(&self) -> Result<Vec<(&'static str, String)>> {
        let mut hints = match &self.page {
            Some(page) => self.written_hints(page)?,
            None => self.hints_from_the_editorial()?,
        };
        let solution = format!("{}, with its editorial", shown(&self.problem.source));
        hints.push(("The solution", solution));
        Ok(hints)
    }

    fn written_hints(&self, page: &str) -> Result<Vec<(&'static str, String)>> {
        let mut hints = Vec::new();
        for (start, title) in HINTS {
            let hint = paragraph(page, start).with_context(|| {
                format!(
                    "practice/{}.md has no paragraph that starts with `{start}`",
                    self.problem.id
                )
            })?;
            hints.push((title, hint));
        }
        Ok(hints)
    }

    fn hints_from_the_editorial(&self) -> Result<Vec<(&'static str, String)>> {
        let editorial =
            self.editorial.lines().map(|line| line.trim_start_matches("//!").trim()).join("\n");
        let hints = [
            ("The technique", self.problem.settings()?.technique),
            ("The insight", paragraph(&editorial, "")),
            ("The pitfall", paragraph(&editorial, "Pitfall:")),
        ];
        Ok(hints.into_iter().filter_map(|(title, hint)| Some((title, hint?))).collect())
    }
}

/// The rest of the first paragraph that starts with `start`, as one line.
fn paragraph(text: &str, start: &str) -> Option<String> {
    let rest =
        text.trim().split("\n\n").find_map(|paragraph| paragraph.trim().strip_prefix(start))?;
    Some(rest.split_whitespace().join(" "))
}
