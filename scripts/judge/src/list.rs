//! `judge list`.

use crate::workspace::{Solution, Workspace};
use crate::{Status, report};
use anstream::println;
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::header::Header;
use judge_kit::text::{self, escape};
use std::fs;
use std::path::Path;

const START: &str = "<!-- problems -->\n";
const END: &str = "<!-- /problems -->";

pub fn list(workspace: &Workspace, update: Option<&Path>) -> Result<Status> {
    let solutions = workspace.select(&[])?.into_iter();
    let problems: Vec<_> = solutions
        .map(|solution| anyhow::Ok((solution, workspace.header(solution)?)))
        .try_collect()?;
    if let Some(file) = update {
        let old = text::read_string(file)?;
        let parts = old
            .split_once(START)
            .and_then(|(before, rest)| Some((before, rest.split_once(END)?.1)));
        let (before, after) = parts
            .with_context(|| format!("{} has no {} ... {END}", file.display(), START.trim()))?;
        fs::write(file, format!("{before}{START}{}{END}{after}", markdown(workspace, &problems)))?;
        println!("updated {}", report::path(file));
        return Ok(Status::Passed);
    }
    let titles = ["problem", "judge", "technique", "complexity"].map(String::from);
    let rows = problems.iter().map(|(solution, header)| cells(solution, header));
    let rows = [titles].into_iter().chain(rows).collect_vec();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in &rows {
        let mut padded =
            row.iter().enumerate().map(|(column, cell)| format!("{cell:0$}", width(column)));
        println!("{}", padded.join("  ").trim_end());
    }
    Ok(Status::Passed)
}

fn cells(solution: &Solution, header: &Header) -> [String; 4] {
    let judge = header.judge.as_ref().map(|judge| &judge.name);
    let cells = [Some(&solution.id), judge, header.technique.as_ref(), header.complexity.as_ref()];
    cells.map(|cell| cell.map_or("-".into(), |cell| escape(cell)))
}

/// A problem joins the table once its header names a technique.
fn markdown(workspace: &Workspace, problems: &[(&Solution, Header)]) -> String {
    let mut table = "| problem | title | technique | complexity |\n|---|---|---|---|\n".to_owned();
    for (solution, header) in problems.iter().filter(|(_, header)| header.technique.is_some()) {
        let [id, _, technique, complexity] = cells(solution, header);
        let source = solution.source().strip_prefix(workspace.root()).unwrap_or(solution.source());
        let link = source.iter().map(|part| part.to_string_lossy()).join("/");
        let texts = [escape(header.title.as_deref().unwrap_or("")), technique, complexity];
        let mut texts = texts.iter().map(|text| text.replace('|', "\\|").replace('<', "&lt;"));
        table += &format!("| [{id}]({link}) | {} |\n", texts.join(" | "));
    }
    table
}
