//! cargo-compete's packages: an entry in the manifest, and `testcases/ALIAS.yml`.

use super::problem::{Foreign, Problem};
use crate::report;
use anyhow::{Context, Result, bail, ensure};
use judge_kit::case::{Data, TestCase};
use judge_kit::header::MOST_SECONDS;
use judge_kit::rules::{Check, Letters};
use judge_kit::text;
use serde::Deserialize;
use serde_norway::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Stands in for "no limit", so that an endless loop still ends.
const UNLIMITED: Duration = Duration::from_secs(60);

pub struct Entry {
    pub alias: Option<String>,
    pub url: Option<String>,
}

/// What a package's metadata says of the binary `name`.
pub fn entry(metadata: &serde_json::Value, name: &str) -> Entry {
    let text = |key| metadata["cargo-compete"]["bin"][name][key].as_str().map(String::from);
    Entry { alias: text("alias"), url: text("problem") }
}

#[derive(Deserialize)]
struct Suite {
    r#type: String,
    timelimit: Option<String>,
    r#match: Option<Value>,
    cases: Option<Vec<Case>>,
    extend: Option<Vec<Extension>>,
}

#[derive(Deserialize)]
struct Case {
    name: Option<String>,
    r#in: String,
    out: Option<String>,
    timelimit: Option<Value>,
    r#match: Option<Value>,
}

#[derive(Deserialize)]
struct Extension {
    r#type: String,
    path: Option<PathBuf>,
    r#in: Option<String>,
    out: Option<String>,
}

pub fn file(problem: &Problem) -> Option<PathBuf> {
    let names = problem.alias.iter().chain([&problem.id]);
    names
        .map(|name| problem.folder.join(format!("testcases/{name}.yml")))
        .find(|file| file.is_file())
}

pub fn read(problem: &Problem) -> Result<Foreign> {
    let Some(file) = file(problem) else { return Ok(Foreign::default()) };
    parse(&file).with_context(|| report::path(&file))
}

fn parse(file: &Path) -> Result<Foreign> {
    let suite: Suite = serde_norway::from_str(&text::read_string(file)?)?;
    let (mut foreign, place) = (Foreign::default(), report::path(file));
    match suite.r#type.as_str() {
        "Batch" => {}
        "Interactive" => {
            foreign.lacks_interactor =
                Some(format!("{place} says that it is interactive; give it an `interactor`"))
        }
        "Unsubmittable" => {
            report::warning(&format!("{place} is Unsubmittable, and holds no cases"))
        }
        other => bail!("expected the type Batch, Interactive or Unsubmittable, found {other:?}"),
    }
    let limit = suite.timelimit.map(|limit| {
        humantime::parse_duration(&limit).with_context(|| format!("timelimit {limit:?}"))
    });
    let limit = limit.transpose()?.unwrap_or(UNLIMITED);
    ensure!(
        !limit.is_zero() && limit.as_secs() <= MOST_SECONDS,
        "a timelimit is above 0 and at most 3600 s"
    );
    foreign.rules.time_limit = Some(limit);
    match suite.r#match {
        Some(how) if how.get("Checker").is_some() => {
            foreign.lacks_check = Some(format!(
                "{place} names a Checker, which is not run; give `compare` in the header or as a flag"
            ));
        }
        how => foreign.rules.check = how.as_ref().map(check).transpose()?,
    }
    for (number, case) in (1..).zip(suite.cases.unwrap_or_default()) {
        let name = case.name.unwrap_or(number.to_string());
        ensure!(
            case.timelimit.or(case.r#match).is_none(),
            "case {name} has a timelimit or match of its own, which cannot be applied"
        );
        foreign.cases.push(TestCase::of_text(&name, case.r#in, case.out));
    }
    for extension in suite.extend.unwrap_or_default() {
        match extension.r#type.as_str() {
            "Text" => foreign.cases.extend(extension.cases(file)?),
            other => report::warning(&format!("{place}: the cases of type {other} are not run")),
        }
    }
    Ok(foreign)
}

fn check(how: &Value) -> Result<Check> {
    Ok(match (how.as_str(), how.get("Float")) {
        (Some("Exact"), _) => Check::Exact,
        (Some("Lines"), _) => Check::Lines(Letters::AsTheyAre),
        (Some("SplitWhitespace"), _) => Check::Tokens(Letters::AsTheyAre),
        (_, Some(errors)) => {
            let error = |key| {
                let error = errors
                    .get(key)
                    .filter(|error| !error.is_null())
                    .map_or(Some(0.0), Value::as_f64);
                error
                    .filter(|error| (0.0..f64::INFINITY).contains(error))
                    .with_context(|| format!("{key} is not a number from 0"))
            };
            Check::Float { absolute: error("absolute_error")?, relative: error("relative_error")? }
        }
        _ => bail!("expected the match Exact, Lines, SplitWhitespace, Float or Checker"),
    })
}

impl Extension {
    /// An input and an answer belong together if their files have the same stem.
    fn cases(&self, suite: &Path) -> Result<Vec<TestCase>> {
        let folder =
            suite.with_file_name("").join(self.path.as_ref().context("an `extend` has no path")?);
        let mut pairs: BTreeMap<String, [Option<Data>; 2]> = BTreeMap::new();
        for (side, pattern) in [&self.r#in, &self.out].into_iter().enumerate() {
            let Some(pattern) = pattern else { continue };
            let anywhere = if pattern.starts_with('/') { "" } else { "/**/" };
            let pattern =
                format!("{}{anywhere}{pattern}", glob::Pattern::escape(&folder.to_string_lossy()));
            for file in glob::glob_with(
                &pattern,
                glob::MatchOptions {
                    require_literal_leading_dot: true,
                    ..glob::MatchOptions::new()
                },
            )? {
                let file = file?;
                let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
                let twin = pairs.entry(name.clone()).or_default()[side].replace(Data::File(file));
                ensure!(twin.is_none(), "two files under {} are case {name}", folder.display());
            }
        }
        let listing = judge_kit::samples::list(&folder)?;
        let listed = listing
            .cases
            .into_iter()
            .flat_map(|case| [case.input, case.answer])
            .filter_map(|data| Some(data?.path()?.to_owned()));
        for file in listed.chain(listing.unused) {
            if !pairs
                .values()
                .flatten()
                .flatten()
                .any(|data| data.path().is_some_and(|used| used.components().eq(file.components())))
            {
                report::warning(&format!(
                    "{} looks like a part of a case, and is not used",
                    report::path(&file)
                ));
            }
        }
        let case = |(name, [input, answer]): (String, [Option<Data>; 2])| {
            let mut case = TestCase::new(&name, input, answer);
            case.answer_file = self
                .out
                .as_ref()
                .filter(|out| out.matches('*').count() == 1)
                .map(|out| folder.join(out.trim_start_matches('/').replace('*', &name)));
            case
        };
        Ok(pairs.into_iter().map(case).collect())
    }
}
