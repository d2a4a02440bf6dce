//! `judge list`.

use crate::files::{self, Change};
use crate::find::{Kind, NO_SOLUTION, Problem, Project};
use crate::out::outln;
use crate::paths::shown;
use crate::status::Status;
use crate::{paths, report};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_kit::printable::escape;
use judge_kit::settings::Settings;
use std::fs;
use std::path::Path;

const NOTHING: &str = "-";
const START: &str = "<!-- problems -->";
const END: &str = "<!-- /problems -->";

/// The problems with their headers: the course in its order, then the rest, folder by folder.
pub fn in_order(problems: Vec<Problem>) -> Result<Vec<(Problem, Settings)>> {
    let with_settings =
        problems.into_iter().map(|problem| problem.settings().map(|settings| (problem, settings)));
    let mut problems: Vec<_> = with_settings.try_collect()?;
    problems.sort_by_key(|(problem, settings)| {
        (settings.lesson.is_none(), settings.lesson, problem.folder.clone())
    });
    Ok(problems)
}

/// A lone file or a `main.rs` with no cases may well be a tool, so it is listed only if all are such.
fn listed(project: &Project) -> Result<Vec<Problem>> {
    let mut programs = project.at_hand()?;
    programs.retain(|problem| problem.lesson.is_none());
    ensure!(!programs.is_empty(), NO_SOLUTION);
    let may_be_a_tool = |problem: &Problem| {
        let is_example = problem.binary.as_ref().is_some_and(|it| it.kind == Kind::Example);
        let is_lone = problem.is_laid_out_as_lone();
        let has_a_place_for_cases = problem.is_solution() || problem.samples.is_dir();
        !has_a_place_for_cases && (is_lone || is_example || problem.source.ends_with("main.rs"))
    };
    let (tools, solutions): (Vec<_>, Vec<_>) = programs.into_iter().partition(may_be_a_tool);
    Ok(if solutions.is_empty() { tools } else { solutions })
}

pub fn list(project: &Project, update: Option<&Path>) -> Result<Status> {
    let problems = in_order(listed(project)?)?;
    problems
        .iter()
        .flat_map(|(_, settings)| &settings.warnings)
        .for_each(|warning| report::warning(warning));
    if let Some(file) = update {
        let page = fs::read_to_string(file)
            .with_context(|| format!("cannot read {} as UTF-8", shown(file)))?;
        let page = with_table(&page, &markdown(&paths::real(file), &problems));
        let page = page.with_context(|| format!("{} has no {START} ... {END}", shown(file)))?;
        files::apply(file, Change::Edit(page.as_bytes()))?;
        outln!("updated {}", shown(file));
        return Ok(Status::Passed);
    }
    print_table(&problems);
    Ok(Status::Passed)
}

/// A column with nothing in it is left out, and so is a folder that all share.
fn print_table(problems: &[(Problem, Settings)]) {
    let has_contests = !problems.iter().map(|(problem, _)| &problem.folder).all_equal();
    let titles = ["problem", "contest", "judge", "technique", "complexity"];
    let mut rows = vec![titles.map(String::from)];
    for (problem, settings) in problems {
        let [name, judge, technique, complexity] = cells(problem, settings);
        let contest = if has_contests { shown(&problem.folder) } else { NOTHING.into() };
        rows.push([name, contest, judge, technique, complexity]);
    }
    let mut lines = vec![String::new(); rows.len()];
    for column in 0..titles.len() {
        if rows[1..].iter().all(|row| row[column] == NOTHING) {
            continue;
        }
        let width = rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        for (line, row) in lines.iter_mut().zip(&rows) {
            *line += &format!("{:width$}  ", row[column]);
        }
    }
    for line in lines {
        outln!("{}", line.trim_end());
    }
}

/// The page with a new table, in its own line ends. No other byte changes.
fn with_table(page: &str, table: &str) -> Option<String> {
    let line_end = if page.contains(&format!("{START}\r\n")) { "\r\n" } else { "\n" };
    let (before, rest) = page.split_once(&format!("{START}{line_end}"))?;
    let (_, after) = rest.split_once(END)?;
    Some(format!("{before}{START}{line_end}{}{END}{after}", table.replace('\n', line_end)))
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
