//! Which judge a solution is for.

use judge_kit::judges::{Judge, Judges};

/// beecrowd, for `beecrowd-1042`.
pub fn judge_that_starts<'a>(id: &str, judges: &'a Judges) -> Option<&'a Judge> {
    let id = id.to_lowercase().replace('_', "-");
    let starters = judges.all().iter().filter(|judge| id.starts_with(&format!("{}-", judge.name)));
    starters.max_by_key(|judge| judge.name.len())
}
