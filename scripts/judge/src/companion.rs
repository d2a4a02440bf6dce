//! A problem as the Competitive Companion browser extension describes it.

use crate::workspace::{Workspace, folder_of};
use crate::{new, report};
use anyhow::{Result, ensure};
use itertools::Itertools;
use judge_kit::header::{Header, MOST_MEGABYTES, MOST_SECONDS};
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

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Task {
    name: String,
    url: Option<String>,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    tests: Vec<Sample>,
    pub batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

/// A contest comes as `size` posts with the same `id`.
#[derive(Deserialize)]
pub struct Batch {
    pub id: String,
    pub size: usize,
}

impl Task {
    pub fn create(&self, workspace: &Workspace) -> Result<()> {
        ensure!(self.tests.len() <= 1000, "more than 1000 samples");
        let url = self.url.as_deref().unwrap_or("");
        let address = url.split_once("://").map_or("", |(_, rest)| rest);
        let (host, path) = address.split_once('/').unwrap_or((address, ""));
        let judge = workspace.judges.at_host(host).cloned();
        let id = match &judge {
            Some(judge) => {
                slug(&format!("{} {}", judge.name, short_name(path).unwrap_or(self.name.clone())))
            }
            None => slug(&self.name),
        };

        let mut header = Header { title: Some(self.name.clone()), judge, ..Header::default() };
        header.url = Some(url.to_owned()).filter(|url| !url.is_empty());
        if let Some(milliseconds) = self.time_limit.filter(|&limit| limit >= 1.0) {
            header.time_limit =
                Duration::from_millis((milliseconds as u64).min(MOST_SECONDS * 1000));
        }
        if let Some(megabytes) = self.memory_limit.filter(|&limit| limit >= 1.0) {
            header.memory_limit_mb = (megabytes as u64).min(MOST_MEGABYTES);
        }

        // Another problem may have the same name. The same problem again is left to be refused.
        let folder = folder_of(new::home(workspace)?).join("src/bin");
        let is_another = |id: &String| {
            let known = Header::read(&folder.join(format!("{id}.rs")), &workspace.judges);
            known.is_ok_and(|known| {
                known.url.is_some() && header.url.is_some() && known.url != header.url
            })
        };
        let mut ids = [id.clone()].into_iter().chain((2..).map(|number| format!("{id}-{number}")));
        let samples = new::create(
            workspace,
            &ids.find(|id| !is_another(id)).expect("numbers go on"),
            &header,
        )?;
        let pairs = self.tests.iter().map(|sample| (&*sample.input, &*sample.output));
        new::add_samples(&samples, "", pairs)?;
        if self.interactive == Some(true) {
            report::warning(
                "the problem is interactive, and `judge test` only replays its samples",
            );
        }
        Ok(())
    }
}

/// What tells a problem apart in a path such as `contests/abc145/tasks/abc145_d`.
fn short_name(path: &str) -> Option<String> {
    if path.contains(".php") {
        return None;
    }
    let parts = path.split(['?', '#']).next()?.split('/');
    let parts = parts.filter(|part| !part.is_empty() && !FILLER.contains(part));
    let mut parts = parts.coalesce(|a, b| if b.starts_with(a) { Ok(b) } else { Err((a, b)) });
    Some(parts.join(" ")).filter(|name| !name.is_empty())
}

/// Only ASCII letters, digits and single hyphens, so it is safe as a file name.
fn slug(text: &str) -> String {
    let words =
        text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let slug: String = words.collect_vec().join("-").to_lowercase().chars().take(56).collect();
    if slug.is_empty() { "problem".into() } else { slug.trim_end_matches('-').into() }
}
