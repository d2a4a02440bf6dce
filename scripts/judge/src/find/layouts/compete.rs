//! cargo-compete's packages: an entry in the manifest, and `testcases/ALIAS.yml`.

use super::layout::{Found, Layout};
use crate::find::problem::Problem;
use crate::paths::shown;
use anyhow::{Context, Result, bail, ensure};
use judge_kit::case::{Data, TestCase};
use judge_kit::check::{Check, Letters};
use judge_kit::quantity::MOST_SECONDS;
use judge_kit::{samples, text};
use serde::Deserialize;
use serde_norway::Value;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::Duration;
use url::Url;

/// Stands in for "no limit", so that an endless loop still ends.
const UNLIMITED: Duration = Duration::from_secs(60);

pub struct Compete;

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
    timelimit: Option<String>,
    r#match: Option<Value>,
}

#[derive(Deserialize)]
struct Extension {
    r#type: String,
    path: Option<PathBuf>,
    r#in: Option<String>,
    out: Option<String>,
    timelimit: Option<String>,
    r#match: Option<Value>,
    problem: Option<String>,
}

impl Layout for Compete {
    fn prefix(&self) -> &'static str {
        "testcases/"
    }

    fn places(&self, problem: &Problem) -> Vec<PathBuf> {
        vec![problem.folder.join("testcases")]
    }

    fn read(&self, problem: &Problem) -> Result<Found> {
        let mut files = problem
            .names()
            .map(|name| problem.folder.join("testcases").join(format!("{name}.yml")));
        let Some(file) = files.find(|file| file.is_file()) else { return Ok(Found::default()) };
        parse(&file, self.url(problem)).with_context(|| shown(&file))
    }

    fn alias(&self, problem: &Problem) -> Option<String> {
        let (key, entry) = entry(problem)?;
        // An older table has the alias as its key, and the binary as `name`.
        Some(entry["alias"].as_str().unwrap_or(key).into())
    }

    fn url(&self, problem: &Problem) -> Option<String> {
        let address = &entry(problem)?.1["problem"];
        Some(address.as_str().or(address["url"].as_str())?.into())
    }
}

/// The problem's row in `[package.metadata.cargo-compete.bin]` or `.example`, with its key.
fn entry(problem: &Problem) -> Option<(&str, &serde_json::Value)> {
    let binary = problem.binary.as_ref()?;
    let table = problem.metadata["cargo-compete"][binary.kind.word()].as_object()?;
    let mut rows = table.iter().map(|(key, row)| (key.as_str(), row));
    rows.find(|(key, row)| row["name"].as_str().unwrap_or(key) == binary.name)
}

fn parse(file: &Path, url: Option<String>) -> Result<Found> {
    let suite: Suite = serde_norway::from_str(&text::read_string(file)?)?;
    let (mut found, place) = (Found::default(), shown(file));
    match suite.r#type.as_str() {
        "Batch" => {}
        "Interactive" => {
            found.lacks_interactor =
                Some(format!("{place} says that it is interactive; give it an `interactor`"))
        }
        "Unsubmittable" => {
            found.warnings.push(format!("{place} is Unsubmittable, and holds no cases"))
        }
        other => bail!("expected the type Batch, Interactive or Unsubmittable, found {other:?}"),
    }
    found.rules.time_limit = Some(time_limit(&suite.timelimit)?.unwrap_or(UNLIMITED));
    found.rules.check = comparison(&suite.r#match, &place, &mut found)?;

    let mut unanswered = 0;
    for (number, written) in (1..).zip(suite.cases.unwrap_or_default()) {
        let name = written.name.unwrap_or(number.to_string());
        let mut case = TestCase::of_text(&name, written.r#in, written.out);
        case.time_limit = time_limit(&written.timelimit)?;
        case.check = comparison(&written.r#match, &place, &mut found)?;
        if case.answer.is_none() {
            case.check = Some(Check::Any);
            unanswered += 1;
        }
        found.cases.push(case);
    }
    if unanswered > 0 {
        found.warnings.push(format!(
            "{place}: with no `out`, any output passes in {unanswered} of its cases"
        ));
    }
    for extension in suite.extend.unwrap_or_default() {
        let mut cases = match extension.r#type.as_str() {
            "Text" => extension.text_cases(file, &mut found)?,
            "SystemTestCases" => {
                system_cases(extension.problem.as_ref().or(url.as_ref()), &place, &mut found)?
            }
            other => bail!("expected to extend by Text or SystemTestCases, found {other:?}"),
        };
        let (limit, check) = (
            time_limit(&extension.timelimit)?,
            comparison(&extension.r#match, &place, &mut found)?,
        );
        for case in &mut cases {
            case.time_limit = limit;
            case.check = check.clone();
        }
        found.cases.extend(cases);
    }
    Ok(found)
}

fn time_limit(written: &Option<String>) -> Result<Option<Duration>> {
    let Some(written) = written else { return Ok(None) };
    let limit =
        humantime::parse_duration(written).with_context(|| format!("timelimit {written:?}"))?;
    ensure!(
        !limit.is_zero() && limit.as_secs() <= MOST_SECONDS,
        "a timelimit is above 0 and at most 3600 s"
    );
    Ok(Some(limit))
}

/// A `Checker` is a shell command, which is not run.
fn comparison(how: &Option<Value>, place: &str, found: &mut Found) -> Result<Option<Check>> {
    let Some(how) = how else { return Ok(None) };
    if how.get("Checker").is_some() {
        found.lacks_check = Some(format!(
            "{place} names a Checker, which is not run; give `compare` in the header or as a flag"
        ));
        return Ok(None);
    }
    check(how).map(Some)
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

/// What `cargo compete retrieve testcases --full` has put in the user's cache.
fn system_cases(url: Option<&String>, place: &str, found: &mut Found) -> Result<Vec<TestCase>> {
    let url = url.context("SystemTestCases needs the problem's address, here or in Cargo.toml")?;
    let url = Url::parse(url).with_context(|| format!("the address {url:?}"))?;
    let mut folder =
        dirs::cache_dir().unwrap_or_default().join("cargo-compete").join("system-test-cases");
    folder.push(url.host_str().unwrap_or_default());
    folder.extend(url.path_segments().into_iter().flatten());
    let cases = samples::list(&folder)?.cases;
    if cases.is_empty() {
        found.warnings.push(format!(
            "{place}: its SystemTestCases are not run, as there are none in {}; \
             `cargo compete retrieve testcases --full` downloads them",
            shown(&folder)
        ));
    }
    Ok(cases)
}

impl Extension {
    /// An input and an answer belong together if their files have the same stem.
    fn text_cases(&self, suite: &Path, found: &mut Found) -> Result<Vec<TestCase>> {
        let path = self.path.as_ref().context("an `extend` has no path")?;
        let folder: PathBuf = suite.with_file_name("").join(path).components().collect();
        let (inputs, answers) = (matching(&folder, &self.r#in)?, matching(&folder, &self.out)?);

        let used: HashSet<&PathBuf> = inputs.values().chain(answers.values()).collect();
        let listing = samples::list(&folder)?;
        let halves = listing.cases.iter().flat_map(|case| [&case.input, &case.answer]).flatten();
        for file in halves.filter_map(Data::path).chain(listing.unused.iter().map(PathBuf::as_path))
        {
            if !used.contains(&file.to_owned()) {
                found.warn_of_unused(file);
            }
        }

        let mut cases = Vec::new();
        for name in inputs.keys().chain(answers.keys().filter(|name| !inputs.contains_key(*name))) {
            let [input, answer] =
                [&inputs, &answers].map(|files| files.get(name).cloned().map(Data::File));
            let mut case = TestCase::new(name, input, answer);
            if let Some(pattern) =
                self.out.as_ref().filter(|pattern| pattern.matches('*').count() == 1)
            {
                case.answer_file =
                    Some(folder.join(pattern.trim_start_matches('/').replace('*', name)));
            }
            cases.push(case);
        }
        Ok(cases)
    }
}

/// The files that a pattern such as `/in/*.txt` finds, by their stems.
fn matching(folder: &Path, pattern: &Option<String>) -> Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    let Some(pattern) = pattern else { return Ok(files) };
    let anywhere = if pattern.starts_with('/') { "" } else { "/**/" };
    let pattern =
        format!("{}{anywhere}{pattern}", glob::Pattern::escape(&folder.to_string_lossy()));
    let no_hidden_files =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    for file in glob::glob_with(&pattern, no_hidden_files)? {
        let file = file?;
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        ensure!(
            files.insert(name.clone(), file).is_none(),
            "two files under {} are case {name}",
            shown(folder)
        );
    }
    Ok(files)
}
