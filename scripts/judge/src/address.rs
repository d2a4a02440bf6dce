//! A problem's address on the web.

use itertools::Itertools;
use judge_kit::judges::{Judge, Judges};
use url::Url;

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

pub fn judge_at<'a>(url: &str, judges: &'a Judges) -> Option<&'a Judge> {
    judges.at_host(Url::parse(url).ok()?.host_str()?)
}

/// What is the same in all the addresses of one problem.
#[derive(PartialEq)]
pub struct Address {
    site: String,
    parts: Vec<String>,
    /// Only where it may be what names the problem.
    query: Option<String>,
}

impl Address {
    pub fn of(url: &str, judges: &Judges) -> Address {
        let Ok(parsed) = Url::parse(&url.to_lowercase()) else {
            return Address { site: url.into(), parts: Vec::new(), query: Some(String::new()) };
        };
        // One page may serve every problem, and keep a path after its `#`.
        let path = parsed.fragment().filter(|it| it.contains('/')).unwrap_or(parsed.path());
        let parts = path.split('/').filter(|part| !part.is_empty() && !FILLER.contains(part));
        let parts = parts
            .coalesce(|a, b| if b.starts_with(a) && a.len() > 1 { Ok(b) } else { Err((a, b)) })
            .map(String::from)
            .collect_vec();
        let (judge, host) = (judge_at(url, judges), parsed.host_str().unwrap_or(""));
        let is_script = [".php", ".aspx", ".jsp"].iter().any(|ending| path.contains(ending));
        let needs_query = is_script || parts.is_empty() || judge.is_none();
        Address {
            site: judge.map_or(host.trim_start_matches("www."), |judge| &judge.name).into(),
            parts,
            query: needs_query.then(|| parsed[url::Position::AfterPath..].into()),
        }
    }

    /// What tells a problem apart in a path such as `contests/abc145/tasks/abc145_d`.
    pub fn short_name(&self) -> Option<String> {
        self.query.is_none().then(|| self.parts.join(" "))
    }
}

/// Codeforces sends the page of all problems as the address of each, whose letter starts its name.
pub fn own_page_on_codeforces(url: &str, name: &str) -> Option<String> {
    let (mut url, (letter, _)) = (Url::parse(url).ok()?, name.split_once('.')?);
    let contest = url.path().trim_end_matches('/').strip_suffix("/problems")?.to_owned();
    if !letter.chars().all(char::is_alphanumeric) {
        return None;
    }
    url.set_path(&format!("{contest}/problem/{letter}"));
    url.set_query(None);
    url.set_fragment(None);
    Some(url.into())
}
