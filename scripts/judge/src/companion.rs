//! A problem as the Competitive Companion browser extension describes it.

use crate::address::{Address, judge_at, own_page_on_codeforces, shared_task_on_atcoder};
use crate::files::{self, Change};
use crate::find::{Problem, Project, lone};
use crate::out::outln;
use crate::package::RESERVED;
use crate::paths::shown;
use crate::site::Site;
use crate::{add, made_up, report};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::case::{Data, TestCase};
use judge_kit::check::Helper;
use judge_kit::judges::Judges;
use judge_kit::quantity::{MOST_MEGABYTES, MOST_SECONDS};
use judge_kit::samples;
use judge_kit::settings::{Settings, file_name};
use serde::Deserialize;
use std::path::Path;
use std::time::Duration;

const LONGEST_ID: usize = 56;
/// The file for the samples of an interactive problem.
const DIALOGUE: &str = "dialogue.md";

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

impl Sample {
    fn is_among(&self, cases: &[TestCase]) -> bool {
        let holds = |data: &Option<Data>, text: &str| {
            data.as_ref()
                .is_some_and(|data| data.read().is_ok_and(|bytes| bytes == text.as_bytes()))
        };
        cases
            .iter()
            .any(|case| holds(&case.input, &self.input) && holds(&case.answer, &self.output))
    }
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
        let is_free_or_this = |id: &String| match at(id) {
            Some(problem) => is_this(problem) != Some(false),
            None => !self.finds_other_cases(&site.samples(id)),
        };
        let id = ids.into_iter().find(is_free_or_this).expect("numbers go on");
        let folder = match problems.iter().find(|it| is_this(it) == Some(true)).or(at(&id)) {
            Some(known) => {
                let folder = if known.is_laid_out_as_lone() {
                    lone::own_samples(known)
                } else {
                    known.samples.clone()
                };
                let has_samples =
                    !known.found(None)?.cases.is_empty() || folder.join(DIALOGUE).exists();
                ensure!(
                    !has_samples && !self.tests.is_empty(),
                    "{} already exists",
                    shown(&known.source)
                );
                outln!("{} is there already, and its source is as it was", known.name);
                folder
            }
            None => {
                site.create(&id, &settings)?;
                site.samples(&id)
            }
        };
        if self.interactive == Some(true) {
            self.save_dialogue(&folder)?;
        } else {
            self.save_samples(&folder)?;
        }
        Ok(settings.judge.map(|judge| judge.name))
    }

    /// Tells whether a folder holds the cases of another problem, whose solution has gone.
    fn finds_other_cases(&self, folder: &Path) -> bool {
        let cases = samples::list(folder).unwrap_or_default().cases;
        !cases.is_empty() && !self.tests.iter().any(|sample| sample.is_among(&cases))
    }

    fn save_samples(&self, folder: &Path) -> Result<()> {
        let there = samples::list(folder)?.cases;
        let new = self.tests.iter().filter(|sample| !sample.is_among(&there));
        let saved = add::save(folder, "", new.map(|it| (&*it.input, Some(&*it.output))))?;
        if self.tests.is_empty() {
            outln!("no samples came with it; `judge add` keeps one");
        } else if saved.is_empty() {
            outln!("its samples are in {} already", shown(folder));
        } else {
            outln!("saved {} in {}", report::count(saved.len(), "sample"), shown(folder));
        }
        Ok(())
    }

    /// An interactive problem's samples show what each side says. A case is what the interactor reads.
    fn save_dialogue(&self, folder: &Path) -> Result<()> {
        let file = folder.join(DIALOGUE);
        if !self.tests.is_empty() && !file.exists() {
            let indented = |text: &str| text.lines().map(|line| format!("    {line}\n")).join("");
            let mut page = String::from("# The statement's dialogue\n");
            for (number, sample) in (1..).zip(&self.tests) {
                page += &format!("\n## Sample {number}\n");
                page += &format!("\nThe judge prints:\n\n{}", indented(&sample.input));
                page += &format!("\nThe solution prints:\n\n{}", indented(&sample.output));
            }
            files::apply(&file, Change::Create(page.as_bytes()))?;
            outln!("saved the statement's dialogue as {}; it is not run", shown(&file));
        }
        report::note(
            "it is interactive: `judge run` lets you play the judge. For `judge test`, finish its \
            interactor, and `judge add` a case that holds what the judge knows",
        );
        Ok(())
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
