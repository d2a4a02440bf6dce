//! A problem as the Competitive Companion browser extension describes it.

use crate::find::{Problem, Project};
use crate::new::{self, RESERVED, Site};
use crate::out::outln;
use crate::paths::shown;
use crate::report;
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::judges::Judges;
use judge_kit::quantity::{MOST_MEGABYTES, MOST_SECONDS};
use judge_kit::rules::Helper;
use judge_kit::settings::{Settings, file_name};
use serde::Deserialize;
use std::time::Duration;

/// Parts of a judge's addresses that every problem shares.
const FILLER: [&str; 12] = [
    "contest",
    "contests",
    "en",
    "es",
    "judge",
    "problem",
    "problems",
    "problemset",
    "pt",
    "task",
    "tasks",
    "view",
];
const LONGEST_ID: usize = 56;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    name: String,
    url: Option<String>,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    input: Option<Stream>,
    output: Option<Stream>,
    languages: Option<serde_json::Value>,
    tests: Vec<Sample>,
    pub batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Stream {
    r#type: String,
    file_name: Option<String>,
}

/// A contest comes as `size` posts with the same `id`.
#[derive(Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}

impl Task {
    pub fn create(&self, project: &Project) -> Result<()> {
        ensure!(self.tests.len() <= 1000, "more than 1000 samples");
        let site = Site::of(project.contents()?)?;
        let (judges, problems) = (&site.contents.home.judges, &site.contents.problems);
        let settings = self.settings(judges)?;
        let address = settings.url.as_ref().map(|url| Address::of(url, judges));
        let id = self.id(&settings, address.as_ref());

        // A page with several problems gives them all one address, so there the title tells.
        let is_this = |problem: &Problem| {
            let known = problem.settings().ok()?;
            let is_same_page = Address::of(known.url.as_ref()?, judges) == *address.as_ref()?;
            let has_own_page = address.as_ref()?.short_name().is_some() && settings.judge.is_some();
            Some(is_same_page && (has_own_page || problem.id.starts_with(&id)))
        };
        // Another problem may have the same name. One with no address is taken to be this one.
        let ids = [id.clone()].into_iter().chain((2..).map(|number| format!("{id}-{number}")));
        let at = |id: &String| problems.iter().find(|problem| problem.source == site.source(id));
        let id = ids
            .into_iter()
            .find(|id| at(id).and_then(is_this) != Some(false))
            .expect("numbers go on");
        let samples =
            match problems.iter().find(|problem| is_this(problem) == Some(true)).or(at(&id)) {
                Some(known) => {
                    let has_cases = !known.plan(Default::default(), None)?.cases.is_empty();
                    ensure!(
                        !has_cases && !self.tests.is_empty(),
                        "{} already exists",
                        shown(&known.source)
                    );
                    outln!("added samples to {}; its source is as it was", known.name);
                    known.samples.clone()
                }
                None => site.create(&id, &settings)?,
            };
        new::add_samples(
            &samples,
            "",
            self.tests.iter().map(|sample| (&*sample.input, Some(&*sample.output))),
        )?;
        if self.interactive == Some(true) {
            report::note(
                "the problem is interactive: finish its interactor, and make each case what that needs to know",
            );
        }
        Ok(())
    }

    fn settings(&self, judges: &Judges) -> Result<Settings> {
        let mut settings = Settings::default();
        settings.title = Some(self.name.clone());
        settings.url = self.url.clone().filter(|url| !url.is_empty());
        settings.judge = settings.url.as_ref().and_then(|url| judges.at_url(url)).cloned();
        if let Some(url) = settings
            .url
            .as_mut()
            .filter(|_| settings.judge.as_ref().is_some_and(|judge| judge.name == "codeforces"))
        {
            // On the page of all problems, the letter starts the name.
            let page = url.split(['?', '#']).next().unwrap_or("").trim_end_matches('/');
            let letter = self
                .name
                .split_once('.')
                .map(|(letter, _)| letter)
                .filter(|letter| letter.chars().all(char::is_alphanumeric));
            if let Some((contest, letter)) = page.strip_suffix("/problems").zip(letter) {
                *url = format!("{contest}/problem/{letter}");
            }
        }
        let (rules, given) = (&mut settings.rules, |limit: Option<f64>| {
            limit.filter(|&limit| limit >= 1.0).map(|limit| limit as u64)
        });
        rules.time_limit = given(self.time_limit)
            .map(|limit| Duration::from_millis(limit.min(MOST_SECONDS * 1000)));
        rules.memory_limit_mb = given(self.memory_limit).map(|limit| limit.min(MOST_MEGABYTES));
        (rules.input, rules.output) = (file_of(&self.input)?, file_of(&self.output)?);
        rules.interactor = (self.interactive == Some(true)).then_some(Helper::Rust);
        Ok(settings)
    }

    fn id(&self, settings: &Settings, address: Option<&Address>) -> String {
        let class =
            self.languages.as_ref().and_then(|languages| languages["java"]["taskClass"].as_str());
        let title =
            [&*self.name].into_iter().chain(class).map(slug).find(|title| !title.is_empty());
        let title = title.unwrap_or("problem".into());
        match &settings.judge {
            Some(judge) => slug(&format!(
                "{} {}",
                judge.name,
                address.and_then(Address::short_name).unwrap_or(title)
            )),
            None if RESERVED.contains(&&*title) => format!("{title}-problem"),
            None => title,
        }
    }
}

fn file_of(stream: &Option<Stream>) -> Result<Option<String>> {
    let Some(stream) = stream else { return Ok(None) };
    if !["stdin", "stdout", "file"].contains(&&*stream.r#type) {
        report::warning(&format!(
            "a file of type {:?} is not applied; put `input: FILE` in the header",
            stream.r#type
        ));
    }
    stream.file_name.as_deref().filter(|_| stream.r#type == "file").map(file_name).transpose()
}

/// What is the same in all the addresses of one problem.
#[derive(PartialEq)]
struct Address {
    site: String,
    parts: Vec<String>,
    /// Only where it may be what names the problem.
    query: Option<String>,
}

impl Address {
    fn of(url: &str, judges: &Judges) -> Address {
        let lowered = url.to_lowercase();
        let address = lowered.split_once("://").map_or(&*lowered, |(_, rest)| rest);
        let (page, query) = address.split_at(address.find(['?', '#']).unwrap_or(address.len()));
        let (host, path) = page.split_once('/').unwrap_or((page, ""));
        let parts = path.split('/').filter(|part| !part.is_empty() && !FILLER.contains(part));
        let parts = parts
            .coalesce(|a, b| if b.starts_with(a) && a.len() > 1 { Ok(b) } else { Err((a, b)) })
            .map(String::from)
            .collect_vec();
        let judge = judges.at_url(url);
        let is_script = [".php", ".aspx", ".jsp"].iter().any(|ending| path.contains(ending));
        let query = (is_script || parts.is_empty() || judge.is_none()).then(|| query.into());
        Address {
            site: judge.map_or(host.trim_start_matches("www."), |judge| &judge.name).into(),
            parts,
            query,
        }
    }

    /// What tells a problem apart in a path such as `contests/abc145/tasks/abc145_d`.
    fn short_name(&self) -> Option<String> {
        self.query.is_none().then(|| self.parts.join(" "))
    }
}

/// Only ASCII letters, digits and single hyphens, so it is safe as a file name.
fn slug(text: &str) -> String {
    let ascii = deunicode::deunicode_with_tofu(text, " ").to_lowercase();
    let words = ascii
        .split(|letter: char| !letter.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect_vec();
    let whole = words.join("-");
    match words.last() {
        // The last word may be the letter that tells two problems apart.
        Some(last) if whole.len() > LONGEST_ID => {
            let last = &last[last.len().saturating_sub(16)..];
            format!("{}-{last}", whole[..LONGEST_ID - 1 - last.len()].trim_end_matches('-'))
        }
        _ => whole,
    }
}
