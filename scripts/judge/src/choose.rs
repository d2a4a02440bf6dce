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

/// The problems that `ids` name; with none, the one saved `last`, or else all.
pub fn many(project: &Project, ids: &[String], last: bool) -> Result<Vec<Problem>> {
    if last {
        return Ok(vec![saved_last(project, &[])?]);
    }
    let selection = project.select(ids)?;
    selection.warnings.iter().for_each(|warning| report::warning(warning));
    selection.notes.iter().for_each(|note| report::note(note));
    Ok(selection.problems)
}

fn saved_last(project: &Project, helpers: &[&String]) -> Result<Problem> {
    let last = project.saved_last(helpers)?;
    report::note(&format!("saved last: {}", shown(&last.source)));
    Ok(last)
}
