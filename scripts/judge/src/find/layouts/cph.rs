//! The CPH editor extension's `.cph/.a.rs_HASH.prob`, beside `a.rs`.

use super::layout::{Found, Layout};
use crate::address::judge_at;
use crate::find::problem::Problem;
use crate::made_up;
use crate::paths::shown;
use anyhow::{Context, Result};
use judge_kit::case::TestCase;
use judge_kit::check::{Check, Helper};
use judge_kit::quantity::{parse_megabytes, parse_time};
use judge_kit::text;
use serde::Deserialize;
use std::path::{Path, PathBuf};

pub struct Cph;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    custom_checker_path: Option<String>,
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: Option<String>,
}

impl Layout for Cph {
    fn prefix(&self) -> &'static str {
        "cph/"
    }

    fn places(&self, problem: &Problem) -> Vec<PathBuf> {
        vec![problem.source.with_file_name(".cph")]
    }

    fn read(&self, problem: &Problem) -> Result<Found> {
        let mut found = Found::default();
        for file in files(problem) {
            add(&file, problem, &mut found).with_context(|| shown(&file))?;
        }
        Ok(found)
    }

    fn url(&self, problem: &Problem) -> Option<String> {
        files(problem).iter().rev().find_map(|file| load(file).ok()?.url)
    }
}

/// The hash comes from the author's own disk, so a file that has moved has several.
fn files(problem: &Problem) -> Vec<PathBuf> {
    let start = format!(".{}_", problem.source.file_name().unwrap_or_default().display());
    let mut files = problem.home.starting_with(&problem.source.with_file_name(".cph"), &start);
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        name[start.len()..].strip_suffix(".prob").is_some_and(|hash| !hash.contains('.'))
    });
    files
}

fn load(file: &Path) -> Result<Saved> {
    Ok(serde_json::from_slice(&text::read(file)?)?)
}

fn add(file: &Path, problem: &Problem, found: &mut Found) -> Result<()> {
    let (saved, place) = (load(file)?, shown(file));
    // The extension saves 0 for a limit that it does not know.
    if let Some(limit) = saved.time_limit.filter(|&limit| limit != 0.0) {
        found.rules.time_limit = Some(parse_time(&format!("{limit} ms"))?);
    }
    if let Some(limit) = saved.memory_limit.filter(|&limit| limit != 0.0) {
        found.rules.memory_limit_mb = Some(parse_megabytes(&limit.to_string())?);
    }
    let judge = saved.url.as_ref().and_then(|url| judge_at(url, &problem.home.judges));
    made_up::drop_limits(&mut found.rules, judge);
    if saved.interactive == Some(true) {
        found.lacks_interactor =
            Some(format!("{place} says that it is interactive; give it an `interactor`"));
    }
    let written = saved.custom_checker_path.unwrap_or_default();
    let has_checker = !written.trim().is_empty();
    if has_checker {
        match checker(written.trim(), problem) {
            Some(path) => found.rules.check = Some(Check::Program(Helper::Cph(path))),
            None => {
                found.lacks_check = Some(format!(
                    "{place} names the checker {written}, which is not here; give `compare`"
                ))
            }
        }
    }
    for Test { input, output } in saved.tests {
        let name = (found.cases.len() + 1).to_string();
        if !has_checker && output.as_ref().is_some_and(|output| output.trim().is_empty()) {
            found.warnings.push(format!(
                "{place}: case {name} has an empty answer, so only an empty output passes"
            ));
        }
        let case = TestCase::of_text(&name, input, output);
        found.cases.push(TestCase { usual_check: Some(Check::Trimmed), ..case });
    }
    Ok(())
}

/// The path may be of another disk, so a file of that name beside the solution will do.
fn checker(written: &str, problem: &Problem) -> Option<String> {
    let (folder, name) = (problem.source.with_file_name(""), written.rsplit(['/', '\\']).next()?);
    let file = [folder.join(written), folder.join(name)].into_iter().find(|file| file.is_file())?;
    Some(file.to_str()?.into())
}
