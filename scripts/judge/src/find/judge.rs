//! Which judge a solution is for.

use super::home::Home;
use super::last::looks_like_a_helper;
use super::layouts::LAYOUTS;
use super::problem::Problem;
use crate::address::judge_at;
use anyhow::Result;
use judge_kit::judges::{Judge, LOCAL};
use std::path::Path;

/// How many of the folders around a solution may name its judge, apart from its project's own.
/// `atcoder/abc300/src/bin` is four.
const FOLDERS_AROUND: usize = 4;

impl Problem {
    /// The judge that its header names, that its address points to, or that it is named for.
    pub fn judge(&self) -> Result<Option<Judge>> {
        let settings = self.settings()?;
        if settings.judge.is_some() {
            return Ok(settings.judge);
        }
        let mut urls = Vec::from_iter(settings.url);
        urls.extend(LAYOUTS.iter().filter_map(|layout| layout.url(self)));
        // CPH gives a problem of your own the path of its file as its address.
        urls.retain(|url| url.contains("://"));
        if !urls.is_empty() {
            return Ok(urls.iter().find_map(|url| judge_at(url, &self.home.judges)).cloned());
        }
        let by_name = self.names().find_map(|name| self.home.judge_of_id(name));
        let Some(judge) = by_name.or(self.home.judge_of_folders(&self.source)) else {
            return Ok(None);
        };
        // An attempt has its lesson's judge, and a generator is never submitted.
        let has_none = self.lesson.is_some() || looks_like_a_helper(self) && !self.has_cases();
        Ok(if has_none { None } else { Some(judge.clone()) })
    }
}

impl Home {
    /// beecrowd, for `beecrowd-1042`.
    pub fn judge_of_id(&self, id: &str) -> Option<&Judge> {
        let id = id.to_lowercase().replace('_', "-");
        let starts_it =
            |judge: &&Judge| judge.name != LOCAL && id.starts_with(&format!("{}-", judge.name));
        self.judges.all().iter().filter(starts_it).max_by_key(|judge| judge.name.len())
    }

    /// The judge that the nearest folder around a file is named for, as `cses` and `cses-dp` are.
    pub fn judge_of_folders(&self, source: &Path) -> Option<&Judge> {
        let users_folder = dirs::home_dir();
        for (count, folder) in (1..).zip(source.ancestors().skip(1)) {
            let is_too_far = count > FOLDERS_AROUND && !folder.starts_with(&self.root);
            if is_too_far || Some(folder) == users_folder.as_deref() {
                break;
            }
            let name = folder.file_name()?.to_string_lossy();
            if let Some(judge) = self.judge_of_id(&format!("{name}-")) {
                return Some(judge);
            }
        }
        None
    }
}
