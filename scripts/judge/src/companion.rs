//! A problem as the Competitive Companion browser extension describes it.

use crate::address::{Address, judge_at, own_page_on_codeforces, shared_task_on_atcoder};
use crate::find::{Problem, Project};
use crate::out::outln;
use crate::package::RESERVED;
use crate::paths::shown;
use crate::site::Site;
use crate::{add, made_up, report};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::check::Helper;
use judge_kit::judges::Judges;
use judge_kit::quantity::{MOST_MEGABYTES, MOST_SECONDS};
use judge_kit::settings::{Settings, file_name};
use serde::Deserialize;
use std::time::Duration;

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
    /// Gives the name of its judge, if that is known.
    pub fn create(&self, project: &Project) -> Result<Option<String>> {
        ensure!(self.tests.len() <= 1000, "more than 1000 samples");
        let site = Site::of(project)?;
        let (judges, problems) = (&site.contents.home.judges, &site.contents.problems);
        let settings = self.settings(judges)?;
        let address = settings.url.as_ref().map(|url| Address::of(url, judges));
        let whole_id = self.id(&settings, address.as_ref());
        let (site, id) = site.place_of(&whole_id, &settings);

        // A page with several problems gives them all one address, so there the title tells.
        let is_this = |problem: &Problem| {
            let known = problem.settings().ok()?;
            let is_same_page = Address::of(known.url.as_ref()?, judges) == *address.as_ref()?;
            let has_own_page = address.as_ref()?.names_a_problem() && settings.judge.is_some();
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
                    let has_cases = !known.found(None)?.cases.is_empty();
                    ensure!(
                        !has_cases && !self.tests.is_empty(),
                        "{} already exists",
                        shown(&known.source)
                    );
                    outln!("{} is there already, and its source is as it was", known.name);
                    known.samples.clone()
                }
                None => site.create(&id, &settings)?,
            };
        let pairs = self.tests.iter().map(|sample| (&*sample.input, Some(&*sample.output)));
        match add::save(&samples, "", pairs)?.len() {
            0 => outln!("no samples came with it; `judge add` keeps one"),
            1 => outln!("saved 1 sample in {}", shown(&samples)),
            count => outln!("saved {count} samples in {}", shown(&samples)),
        }
        if self.interactive == Some(true) {
            report::note(
                "it is interactive: `judge run` lets you play the judge, and `judge test` needs its interactor finished",
            );
        }
        Ok(settings.judge.map(|judge| judge.name))
    }

    fn settings(&self, judges: &Judges) -> Result<Settings> {
        let mut settings = Settings { title: Some(self.name.clone()), ..Settings::default() };
        settings.url = self.url.clone().filter(|url| !url.is_empty());
        settings.judge = settings.url.as_ref().and_then(|url| judge_at(url, judges)).cloned();
        if settings.judge.as_ref().is_some_and(|judge| judge.name == "codeforces")
            && let Some(url) = &settings.url
            && let Some(own_page) = own_page_on_codeforces(url, &self.name)
        {
            settings.url = Some(own_page);
        }
        let (rules, given) = (&mut settings.rules, |limit: Option<f64>| {
            limit.filter(|&limit| limit >= 1.0).map(|limit| limit as u64)
        });
        rules.time_limit = given(self.time_limit)
            .map(|limit| Duration::from_millis(limit.min(MOST_SECONDS * 1000)));
        rules.memory_limit_mb = given(self.memory_limit).map(|limit| limit.min(MOST_MEGABYTES));
        made_up::drop_limits(rules, settings.judge.as_ref());
        // Hacker Cup names files to download and upload, and is solved on stdin and stdout.
        if self.input.as_ref().is_none_or(|input| input.r#type != "regex") {
            rules.input = file_of(&self.input)?;
            rules.output = file_of(&self.output)?;
        }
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
            Some(judge) => {
                let url = settings.url.as_deref().filter(|_| judge.name == "atcoder");
                let shared = url.and_then(|url| shared_task_on_atcoder(url, &self.name));
                let name = shared.or(address.and_then(Address::short_name)).unwrap_or(title);
                slug(&format!("{} {name}", judge.name))
            }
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
