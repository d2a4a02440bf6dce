//! The files that may have been meant as the answer of an input that has none.

use super::names::is_no_case;
use crate::case::TestCase;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Gives each input with no answer those of the `unpaired` files that have its number or its name,
/// as `1.res` and `01.out` are to `1.in`.
pub fn note_near_misses<'a>(
    cases: &mut [TestCase],
    unpaired: impl IntoIterator<Item = &'a PathBuf>,
) {
    let inputs: HashSet<&Path> =
        cases.iter().filter_map(|case| case.input.as_ref()?.path()).collect();
    let may_be_an_answer =
        |file: &&PathBuf| !inputs.contains(file.as_path()) && !is_no_case(&file.to_string_lossy());
    let alike = unpaired.into_iter().filter(may_be_an_answer).into_group_map_by(|file| gist(file));
    for case in cases.iter_mut().filter(|case| case.answer.is_none()) {
        if let Some(input) = case.input.as_ref().and_then(|input| input.path())
            && let Some(files) = alike.get(&gist(input))
        {
            case.near_misses = files.iter().copied().cloned().collect();
        }
    }
}

/// The numbers in a file's name, or else the name up to its first dot.
fn gist(file: &Path) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let numbers = name.split(|letter: char| !letter.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers = numbers.map(|number| number.trim_start_matches('0')).collect_vec();
    if numbers.is_empty() {
        name.split('.').next().unwrap_or_default().into()
    } else {
        numbers.join(".")
    }
}
