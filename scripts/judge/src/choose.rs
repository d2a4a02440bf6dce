//! What a command works on. This is `find`, with its remarks printed.

use crate::find::{Problem, Project};
use crate::paths::shown;
use crate::{cli, report};
use anyhow::Result;

/// The `helpers` of a command are not its solution, even if they were saved last.
pub fn one(project: &Project, choice: &cli::Choice, helpers: &[&String]) -> Result<Problem> {
    match &choice.id {
        Some(id) => project.find(id),
        None => saved_last(project, helpers),
    }
}

/// The problems that `ids` name, or all that are here.
pub fn many(project: &Project, ids: &[String]) -> Result<Vec<Problem>> {
    let selection = project.select(ids)?;
    selection.warnings.iter().for_each(|warning| report::warning(warning));
    selection.notes.iter().for_each(|note| report::note(note));
    Ok(selection.problems)
}

pub fn saved_last(project: &Project, helpers: &[&String]) -> Result<Problem> {
    let last = project.saved_last(helpers)?;
    report::note(&format!("saved last: {}", shown(&last.source)));
    Ok(last)
}

/// For `test`, which can do nothing with a file that has no cases.
pub fn saved_last_with_cases(project: &Project) -> Result<Problem> {
    let Some(problem) = project.saved_last_with_cases()? else { return saved_last(project, &[]) };
    let (source, last) = (shown(&problem.source), shown(&project.saved_last(&[])?.source));
    if source == last {
        report::note(&format!("saved last: {source}"));
    } else {
        report::note(&format!("saved last: {source}, apart from {last}, which has no cases"));
    }
    Ok(problem)
}
