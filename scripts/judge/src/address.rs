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

/// The keys of a query that only choose the page's language.
const LANGUAGE_KEYS: [&str; 2] = ["lang", "locale"];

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
        let mut parts = parts
            .coalesce(|a, b| if b.starts_with(a) && a.len() > 1 { Ok(b) } else { Err((a, b)) })
            .map(String::from)
            .collect_vec();
        let (judge, host) = (judge_at(url, judges), parsed.host_str().unwrap_or(""));
        let is_script = [".php", ".aspx", ".jsp"].iter().any(|ending| path.contains(ending));
        let needs_query = is_script || parts.is_empty() || judge.is_none();
        // Jutge ends an address with its language, as in `P19852_en`.
        if judge.is_some_and(|judge| judge.name == "jutge")
            && let Some(last) = parts.last_mut()
        {
            last.truncate(last.find('_').unwrap_or(last.len()));
        }
        let pairs = parsed.query_pairs().filter(|(key, _)| !LANGUAGE_KEYS.contains(&&**key));
        let mut query = pairs.map(|(key, value)| format!("{key}={value}")).join("&");
        query += parsed.fragment().unwrap_or_default();
        Address {
            site: judge.map_or(host.trim_start_matches("www."), |judge| &judge.name).into(),
            parts,
            query: needs_query.then_some(query),
        }
    }

    /// Tells whether it has more than a site's name and a page that serves every problem.
    pub fn names_a_problem(&self) -> bool {
        self.query.as_ref().is_none_or(|query| !query.is_empty())
    }

    /// What tells a problem apart in a path such as `contests/abc145/tasks/abc145_d`.
    pub fn short_name(&self) -> Option<String> {
        self.query.is_none().then(|| self.parts.join(" "))
    }
}

/// A task that two AtCoder contests share has the address of one, such as `abc102/tasks/arc100_a`.
/// Its letter in this one starts its name, as in `C - Title`.
pub fn shared_task_on_atcoder(url: &str, name: &str) -> Option<String> {
    let url = Url::parse(url).ok()?;
    let ("contests", contest, "tasks", task) = url.path_segments()?.next_tuple()? else {
        return None;
    };
    let letter = name.split([' ', '.']).next().filter(|word| (1..=2).contains(&word.len()))?;
    if task.replace('_', "-").starts_with(&contest.replace('_', "-")) {
        None
    } else {
        Some(format!("{contest} {letter}"))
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
