//! Why a bundle is as large as it is.

use crate::crates::CrateId;
use crate::draft::Draft;
use crate::syntax::code::{FileId, Files, Origin};
use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::HashMap;

const FILES_SHOWN: usize = 8;

/// A line for each of its largest files. `causes` has the solution's word that led to each.
pub fn largest_parts(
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
