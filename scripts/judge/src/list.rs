//! `judge list`.

use crate::find::{Problem, Project};
use crate::out::outln;
use crate::paths::shown;
use crate::status::Status;
use crate::{files, paths, report};
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::settings::Settings;
use judge_kit::text::{self, escape};
use std::fs;
use std::io::{self, IsTerminal};
use std::path::Path;

const NOTHING: &str = "-";
const START: &str = "<!-- problems -->";
const END: &str = "<!-- /problems -->";

/// The problems with their headers: the course in its order, then the rest.
pub fn in_order(problems: Vec<Problem>) -> Result<Vec<(Problem, Settings)>> {
    let with_settings =
        problems.into_iter().map(|problem| problem.settings().map(|settings| (problem, settings)));
    let mut problems: Vec<_> = with_settings.try_collect()?;
    problems.sort_by_key(|(_, settings)| (settings.lesson.is_none(), settings.lesson));
    Ok(problems)
}

pub fn list(project: &Project, update: Option<&Path>) -> Result<Status> {
    let problems =
        in_order(project.all()?.into_iter().filter(|problem| problem.lesson.is_none()).collect())?;
    problems
        .iter()
        .flat_map(|(_, settings)| &settings.warnings)
        .for_each(|warning| report::warning(warning));
    if let Some(file) = update {
        // For its errors, such as a file that is too large.
        text::read(file)?;
        let page = with_table(&fs::read(file)?, &markdown(&paths::real(file), &problems));
        files::replace(
            file,
            page.with_context(|| format!("{} has no {START} ... {END}", file.display()))?,
        )?;
        outln!("updated {}", shown(file));
        return Ok(Status::Passed);
    }
    let titles = ["problem", "judge", "technique", "complexity"].map(String::from);
    let rows = [titles]
        .into_iter()
        .chain(problems.iter().map(|(problem, settings)| cells(problem, settings)))
        .collect_vec();
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    // A script that reads the list counts on every column.
    let is_shown = |&column: &usize| {
        !io::stdout().is_terminal() || rows[1..].iter().any(|row| row[column] != NOTHING)
    };
    let columns = (0..rows[0].len()).filter(is_shown).collect_vec();
    for row in &rows {
        let mut padded = columns.iter().map(|&column| format!("{:1$}", row[column], width(column)));
        outln!("{}", padded.join("  ").trim_end());
    }
    Ok(Status::Passed)
}

/// The page with a new table, in its own encoding and line ends. No other byte changes.
fn with_table(page: &[u8], table: &str) -> Option<Vec<u8>> {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    encodings.into_iter().cartesian_product(["\n", "\r\n"]).find_map(|(encode, line_end)| {
        let find = |text: &[u8], from: usize| {
            (from..page.len()).step_by(encode(" ").len()).find(|&at| page[at..].starts_with(text))
        };
        let marker = encode(&format!("{START}{line_end}"));
        let start = find(&marker, 0)? + marker.len();
        let end = find(&encode(END), start)?;
        Some([&page[..start], &encode(&table.replace('\n', line_end)), &page[end..]].concat())
    })
}

fn cells(problem: &Problem, settings: &Settings) -> [String; 4] {
    let judge = problem.judge().ok().flatten().map(|judge| judge.name);
    let cells = [
        Some(&problem.name),
        judge.as_ref(),
        settings.technique.as_ref(),
        settings.complexity.as_ref(),
    ];
    cells.map(|cell| cell.map_or(NOTHING.into(), |cell| escape(cell)))
}

/// A problem joins the table once its header names a technique.
fn markdown(page: &Path, problems: &[(Problem, Settings)]) -> String {
    let is_course = problems.iter().any(|(_, settings)| settings.lesson.is_some());
    let column = |cell: &str| if is_course { format!("|{cell}") } else { String::new() };
    let mut table = format!(
        "{}| problem | title | technique | complexity |\n{}|---|---|---|---|\n",
        column(" lesson "),
        column("---")
    );
    for (problem, settings) in problems.iter().filter(|(_, settings)| settings.technique.is_some())
    {
        let [id, _, technique, complexity] = cells(problem, settings);
        let source = pathdiff::diff_paths(paths::real(&problem.source), page.with_file_name(""))
            .unwrap_or_default();
        let link = source.iter().map(|part| part.to_string_lossy()).join("/");
        let link = ['%', ' ', '(', ')', '#', '|']
            .iter()
            .fold(link, |link, &mark| link.replace(mark, &format!("%{:X}", mark as u8)));
        let texts = [escape(settings.title.as_deref().unwrap_or("")), technique, complexity];
        let mut texts = texts.iter().map(|text| text.replace('|', "\\|").replace('<', "&lt;"));
        let lesson = settings.lesson.map_or(" ".into(), |lesson| format!(" {lesson} "));
        table += &format!("{}| [{id}]({link}) | {} |\n", column(&lesson), texts.join(" | "));
    }
    table
}
