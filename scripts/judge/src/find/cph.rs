//! The CPH editor extension's `.cph/.a.rs_HASH.prob`, beside `a.rs`.

use super::problem::{Foreign, Problem};
use crate::report;
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::header::{parse_megabytes, parse_time};
use judge_kit::text;
use serde::Deserialize;
use std::fs;
use std::path::{Path, PathBuf};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Saved {
    url: Option<String>,
    interactive: Option<bool>,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Test>,
}

#[derive(Deserialize)]
struct Test {
    input: String,
    output: Option<String>,
}

/// The hash comes from the author's own disk, so a file that has moved has several.
pub fn files(problem: &Problem) -> Vec<PathBuf> {
    let start = format!(".{}_", problem.source.file_name().unwrap_or_default().display());
    let is_its = |name: &str| {
        name.strip_prefix(&start)
            .and_then(|rest| rest.strip_suffix(".prob"))
            .is_some_and(|hash| !hash.contains('.'))
    };
    let entries =
        fs::read_dir(problem.source.with_file_name(".cph")).into_iter().flatten().flatten();
    entries
        .filter(|entry| is_its(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .sorted()
        .collect()
}

pub fn read(problem: &Problem) -> Result<Foreign> {
    let mut foreign = Foreign::default();
    for file in files(problem) {
        add(&file, &mut foreign).with_context(|| report::path(&file))?;
    }
    Ok(foreign)
}

fn add(file: &Path, foreign: &mut Foreign) -> Result<()> {
    let saved: Saved = serde_json::from_slice(&text::read(file)?)?;
    let given = |limit: Option<f64>| limit.filter(|&limit| limit != 0.0);
    foreign.url = saved.url;
    foreign.rules.time_limit =
        given(saved.time_limit).map(|limit| parse_time(&format!("{limit} ms"))).transpose()?;
    foreign.rules.memory_limit_mb =
        given(saved.memory_limit).map(|limit| parse_megabytes(&limit.to_string())).transpose()?;
    if saved.interactive == Some(true) {
        foreign.lacks_interactor = Some(format!(
            "{} says that it is interactive; give it an `interactor`",
            report::path(file)
        ));
    }
    for Test { input, output } in saved.tests {
        // The extension saves an answer that was never typed as an empty one.
        let name = (foreign.cases.len() + 1).to_string();
        foreign.cases.push(TestCase::of_text(
            &name,
            input,
            output.filter(|output| !output.is_empty()),
        ));
    }
    Ok(())
}
