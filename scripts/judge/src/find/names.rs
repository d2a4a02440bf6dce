//! Which problem a word on the command line means.

use super::problem::{ATTEMPT, Problem};
use anyhow::{Result, bail};
use itertools::Itertools;
use std::path::Path;

/// Tells whether a word may mean a problem.
type Rule = fn(&Problem, &str) -> bool;

const EXACT: [Rule; 2] =
    [|problem, word| problem.id.eq_ignore_ascii_case(word) || problem.name == word, is_called];

/// These get the word in small letters. A whole ending comes before a part, so that `902a` is
/// `902/a.rs` and not `1902a.rs`.
const ROUGH: [Rule; 6] = [
    |problem, word| problem.is_in_src_bin() && ends_in(problem, word),
    ends_in,
    |problem, word| problem.is_in_src_bin() && problem.lesson.is_none() && has(problem, word),
    has,
    |problem, word| {
        problem.lesson.is_some()
            && word.strip_prefix(ATTEMPT).is_some_and(|part| has(problem, part))
    },
    has_without_dashes,
];

/// The problem with this id or short name, in any letter case.
pub fn exactly<'a>(
    problems: &'a [Problem],
    word: &str,
    here: &Path,
) -> Result<Option<&'a Problem>> {
    first_match(problems, &EXACT, word, here)
}

/// The only problem whose id ends so, or else the only one whose id has this part.
pub fn roughly<'a>(
    problems: &'a [Problem],
    word: &str,
    here: &Path,
) -> Result<Option<&'a Problem>> {
    first_match(problems, &ROUGH, &word.to_lowercase(), here)
}

/// All that meet the first rule that any meets.
pub fn all_meant<'a>(problems: &'a [Problem], word: &str) -> Vec<&'a Problem> {
    let word = word.to_lowercase();
    for rule in [is_called, has, ends_in] {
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
        let mut nearest = matches
            .max_set_by_key(|problem| here.starts_with(&problem.folder).then_some(&problem.folder));
        // Letter case tells `a.rs` from `A.rs` beside it, and not one contest from another.
        let is_spelt_so = |problem: &&Problem| problem.names().any(|name| name == word);
        let is_one_folder = nearest.iter().map(|problem| &problem.folder).all_equal();
        if is_one_folder && nearest.iter().any(is_spelt_so) {
            nearest.retain(is_spelt_so);
        }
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
    let is_short_for_it = is_its_letter || ends_in(problem, &word);
    is_called(problem, &word) || is_short_for_it && !problem.is_named_as_a_helper()
}

fn is_called(problem: &Problem, word: &str) -> bool {
    problem.names().any(|name| name.eq_ignore_ascii_case(word))
}

fn has(problem: &Problem, part: &str) -> bool {
    let id = problem.id.to_lowercase();
    if !is_a_letter(part) {
        return contains_part(&id, part);
    }
    // `e` is problem E, as in `abc100e` or `e1`, and not `gen`.
    match letter_before_title(&id) {
        Some(letter) => letter == part,
        None => id.split(|letter: char| !letter.is_alphabetic()).contains(&part),
    }
}

fn has_without_dashes(problem: &Problem, part: &str) -> bool {
    let part = undashed(part);
    let is_long_enough = !part.is_empty() && !is_a_letter(&part);
    is_long_enough && problem.lesson.is_none() && contains_part(&undashed(&problem.id), &part)
}

/// `2100a` is no part of `12100a`, which is another contest's.
fn contains_part(id: &str, part: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let names_a_contest = part.starts_with(is_digit) && !part.chars().all(is_digit);
    id.match_indices(part).any(|(at, _)| !(names_a_contest && id[..at].ends_with(is_digit)))
}

/// The `c` of `c_a_plus_b` or `c1_two_sums`. The other letters of such an id name no problem.
fn letter_before_title(id: &str) -> Option<&str> {
    let (first, title) = id.split_once(['-', '_', '.', ' '])?;
    let letter = first.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let has_words = title.split(|letter: char| !letter.is_alphabetic()).any(|word| word.len() > 1);
    if is_a_letter(letter) && has_words { Some(letter) } else { None }
}

/// `c`, `2100c` and `2100/c` end both `codeforces-2100-c` and `2100/c.rs`.
fn ends_in(problem: &Problem, word: &str) -> bool {
    if problem.lesson.is_some() {
        return false;
    }
    match letter_before_title(&problem.id.to_lowercase()) {
        Some(letter) if is_a_letter(word) => letter == word,
        _ => endings(&problem.folder, &problem.id).contains(&undashed(word)),
    }
}

/// Tells whether a word is the end of a folder's name and then all of an id, as `1382a` is.
pub fn is_folder_and_id(word: &str, folder: &Path, id: &str) -> bool {
    let word = undashed(word);
    word.len() > undashed(id).len() && endings(folder, id).contains(&word)
}

pub fn is_a_letter(word: &str) -> bool {
    matches!(word.as_bytes(), [b'a'..=b'z'])
}

fn undashed(text: &str) -> String {
    text.to_lowercase().replace(['-', '_', '/', '\\'], "")
}

/// An id's last part, its last two parts, and so on. The contest's folder counts as the first part.
fn endings(folder: &Path, id: &str) -> Vec<String> {
    // In `abc300/a/main.rs`, the contest is one folder further up.
    let contest = if folder.ends_with(id) { folder.parent().unwrap_or(folder) } else { folder };
    let contest = contest.file_name().unwrap_or_default().to_string_lossy();
    let name = format!("{contest}-{id}");
    let (mut endings, mut previous) = (Vec::new(), '-');
    for (at, letter) in name.char_indices() {
        // A part ends at a dash, and where letters and digits meet, as in `abc100e`.
        if "-_".contains(previous) || previous.is_ascii_digit() != letter.is_ascii_digit() {
            endings.push(undashed(&name[at..]));
        }
        previous = letter;
    }
    endings
}
