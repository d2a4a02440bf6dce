//! Which problem a word on the command line means.

use super::problem::{ATTEMPT, Problem};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::Path;

/// Tells whether a word may mean a problem.
type Rule = fn(&Problem, &str) -> bool;

const EXACT: [Rule; 3] = [
    |problem, word| problem.id == word || problem.name == word,
    |problem, word| problem.alias.as_deref() == Some(word),
    is_called,
];

/// These get the word in small letters.
const BY_A_PART: [Rule; 3] = [
    |problem, word| problem.is_in_src_bin() && problem.lesson.is_none() && has(problem, word),
    has,
    |problem, word| {
        problem.lesson.is_some()
            && word.strip_prefix(ATTEMPT).is_some_and(|part| has(problem, part))
    },
];

/// `c` and `2100c` for `codeforces-2100-c`.
const BY_THE_END: [Rule; 2] = [
    |problem, word| problem.lesson.is_none() && endings(problem).contains(&undashed(word)),
    |problem, word| {
        problem.lesson.is_none()
            && !is_a_letter(word)
            && undashed(&problem.id).contains(&undashed(word))
    },
];

/// The problem with this id or short name, in this letter case or else in any.
pub fn exactly<'a>(
    problems: &'a [Problem],
    word: &str,
    here: &Path,
) -> Result<Option<&'a Problem>> {
    first_match(problems, &EXACT, word, here)
}

/// The only problem whose id has this part, or else the only one whose id ends so.
pub fn roughly<'a>(
    problems: &'a [Problem],
    word: &str,
    here: &Path,
) -> Result<Option<&'a Problem>> {
    let word = word.to_lowercase();
    let by_a_part = first_match(problems, &BY_A_PART, &word, here);
    if matches!(by_a_part, Ok(Some(_))) || undashed(&word).is_empty() {
        return by_a_part;
    }
    first_match(problems, &BY_THE_END, &word, here)
        .transpose()
        .or(by_a_part.transpose())
        .transpose()
}

/// All that meet the first rule that any meets.
pub fn all_meant<'a>(problems: &'a [Problem], word: &str) -> Vec<&'a Problem> {
    let word = word.to_lowercase();
    for rule in [is_called, has, BY_THE_END[0]] {
        let matches = problems.iter().filter(|problem| rule(problem, &word)).collect_vec();
        if !matches.is_empty() {
            return matches;
        }
    }
    Vec::new()
}

/// What meets the first rule that any meets. Of several, the one in whose folder we stand.
fn first_match<'a>(
    problems: &'a [Problem],
    rules: &[Rule],
    word: &str,
    here: &Path,
) -> Result<Option<&'a Problem>> {
    for rule in rules {
        let matches = problems.iter().filter(|problem| rule(problem, word));
        let nearest = matches
            .max_set_by_key(|problem| here.starts_with(&problem.folder).then_some(&problem.folder));
        match nearest[..] {
            [] => {}
            [problem] => return Ok(Some(problem)),
            _ => bail!(
                "{word:?} could be {}",
                nearest.iter().map(|problem| &problem.name).join(", ")
            ),
        }
    }
    Ok(None)
}

/// Tells whether a word is its name or its letter, or ends its id, and is not just any part of it.
pub fn is_whole_name(problem: &Problem, word: &str) -> bool {
    let word = word.to_lowercase();
    let is_its_letter = is_a_letter(&word) && has(problem, &word);
    let is_short_for_it = is_its_letter || BY_THE_END[0](problem, &word);
    is_called(problem, &word) || is_short_for_it && !problem.is_named_as_a_helper()
}

fn is_called(problem: &Problem, word: &str) -> bool {
    problem.names().any(|name| name.eq_ignore_ascii_case(word))
}

fn has(problem: &Problem, part: &str) -> bool {
    let id = problem.id.to_lowercase();
    if is_a_letter(part) {
        // `e` is problem E, as in `abc100e` or `e1`, and not `gen`.
        id.split(|letter: char| !letter.is_alphabetic()).contains(&part)
    } else {
        id.contains(part)
    }
}

pub fn is_a_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z'])
}

fn undashed(text: &str) -> String {
    text.to_lowercase().replace(['-', '_'], "")
}

/// Its id's last part, its last two parts, and so on. Its folder's name counts as the first part.
fn endings(problem: &Problem) -> Vec<String> {
    let folder = problem.folder.file_name().unwrap_or_default().to_string_lossy();
    let parts = folder.split(['-', '_']).chain(problem.id.split(['-', '_'])).collect_vec();
    (0..parts.len()).map(|first| undashed(&parts[first..].concat())).collect()
}
