//! Whether a bundle is too large, and why.

use crate::crates::CrateId;
use crate::draft::Draft;
use crate::failure::Failure;
use crate::seal::sealed;
use crate::syntax::code::{FileId, Files, Origin};
use itertools::Itertools;
use judge_kit::judges::Judge;
use std::cmp::Reverse;
use std::collections::HashMap;

const FILES_SHOWN: usize = 8;

/// `None` if it fits. For each library file, `causes` has the name in the solution that pulled it
/// in.
pub fn failure(
    draft: &Draft,
    causes: &HashMap<FileId, (String, Origin)>,
    judge: &Judge,
    files: &Files,
) -> Option<Failure> {
    let size = sealed(&draft.code.text).len();
    let limit = judge.limit.filter(|&limit| size > limit)?;
    let summary = format!("it is {size} bytes, and the limit on {} is {limit}", judge.name);
    let parts = largest_parts(draft, causes, files);
    Some(Failure::new(summary, format!("shorten, or do without, one of its largest parts:{parts}")))
}

/// A line for each of its largest files.
fn largest_parts(
    draft: &Draft,
    causes: &HashMap<FileId, (String, Origin)>,
    files: &Files,
) -> String {
    let sizes = draft
        .code
        .stretches()
        .map(|(origin, length)| (origin.file, length))
        .into_grouping_map()
        .sum();
    let mut lines = String::new();
    for (file, size) in
        sizes.into_iter().sorted_by_key(|&(file, size)| (Reverse(size), file)).take(FILES_SHOWN)
    {
        lines += &format!("\n    {size:7} bytes of {}", files.get(file).name());
        if let Some((word, place)) =
            causes.get(&file).filter(|_| files.get(file).krate != CrateId::SOLUTION)
        {
            lines += &format!(", pulled in by `{word}` at {}", files.place(*place));
        }
    }
    lines
}
