//! The `//! - key: value` list at the top of a solution, and the ways people mistype it.

mod comments;
mod keys;

pub use keys::{Lesson, Settings, file_name};

use crate::judges::Judges;
use crate::{spelling, text};
use anyhow::{Context, Result, anyhow, ensure};
use comments::{Comment, Kind, comments};
use itertools::Itertools;
use keys::{InProse, KEYS};
use std::fmt;
use std::path::Path;

/// A longer key is still known with more mistakes in it.
const LETTERS_FOR_EACH_SLIP: usize = 6;

impl Settings {
    pub fn read(source: &Path, judges: &Judges) -> Result<Settings> {
        let text = String::from_utf8_lossy(&text::read(source)?).into_owned();
        let placed = |message: &dyn fmt::Display| format!("{}:{message:#}", source.display());
        let mut settings =
            Settings::parse(&text, judges).map_err(|error| anyhow!(placed(&error)))?;
        settings.warnings.iter_mut().for_each(|warning| *warning = placed(warning));
        Ok(settings)
    }

    /// An error or a warning starts with its line number.
    pub fn parse(source: &str, judges: &Judges) -> Result<Settings> {
        let (mut settings, mut seen) = (Settings::default(), Vec::new());
        let (mut loose, mut past_prose) = (Vec::new(), false);
        let is_item = |line: &Comment| line.kind == Kind::Header && line.text.starts_with("- ");
        for (is_list, block) in &comments(source).into_iter().chunk_by(is_item) {
            let block = block.collect_vec();
            // A list further down belongs to the editorial, unless it looks like settings.
            let mut keys =
                block.iter().filter_map(|line| Some(line.text.get(2..)?.split_once(':')?.0));
            if is_list && keys.any(|key| !past_prose || is_nearly_a_key(key.trim())) {
                let ours = block.into_iter().filter(|line| is_meant_as_a_setting(&line.text[2..]));
                for Comment { number, text, .. } in ours {
                    let pair = text[2..].split_once(':').context("expected `- key: value`");
                    let applied =
                        pair.and_then(|(key, value)| settings.set(key, value, &mut seen, judges));
                    if !reads_as_a_sentence(&text[2..]) {
                        applied.with_context(|| number.to_string())?;
                    }
                }
                continue;
            }
            for line in block.into_iter().filter(|line| !line.text.is_empty()) {
                match (line.kind, line.text.strip_prefix("# ")) {
                    (Kind::Header | Kind::Doc, Some(title)) if settings.title.is_none() => {
                        settings.title = Some(title.into());
                    }
                    _ => {
                        past_prose |= line.kind == Kind::Header && !is_list;
                        loose.push(line);
                    }
                }
            }
        }
        for Comment { number, kind, text } in loose {
            let Some((key, value)) = loose_setting(text) else { continue };
            let applied = match kind {
                Kind::Other => {
                    Err(anyhow!("a setting is a `//! - {key}: ...` line above the code"))
                }
                _ => settings.set(key, value, &mut seen, judges),
            };
            if let Err(reason) = applied {
                settings.warnings.push(format!("{number}: `{key}` is not applied: {reason:#}"));
            }
        }
        settings.url = settings.url.or_else(|| verification_url(source));
        Ok(settings)
    }

    /// Every key in the order of a new header, each with its value here if it can be written.
    pub fn entries(&self) -> Vec<(&'static str, Option<String>)> {
        KEYS.iter().map(|key| (key.name, (key.write)(self))).collect()
    }

    fn set(
        &mut self,
        key: &str,
        value: &str,
        seen: &mut Vec<String>,
        judges: &Judges,
    ) -> Result<()> {
        let (key, value) = (key.trim().to_lowercase(), value.trim());
        ensure!(!seen.contains(&key), "`{key}` is given twice");
        let Some(known) = KEYS.iter().find(|known| known.name == key) else {
            return Err(spelling::unknown("key", &key, &KEYS.map(|known| known.name)));
        };
        (known.read)(self, value, judges)?;
        seen.push(key);
        Ok(())
    }
}

/// Tells an item of the list that is a setting, however mistyped, from the user's own text.
fn is_meant_as_a_setting(item: &str) -> bool {
    let Some((word, value)) = item.split_once(':') else {
        let first = item.split([' ', '=']).next().unwrap_or_default();
        return is_nearly_a_key(first) && item.split_whitespace().count() <= 4;
    };
    let (word, value) = (word.trim(), value.trim());
    let lowered = word.to_lowercase();
    KEYS.iter().any(|key| match key.in_prose {
        InProse::IfTheValueFits(fits) if word == key.name => fits(value) || !value.contains(' '),
        InProse::IfTheValueFits(fits) => is_one_slip_from(&lowered, key.name) && fits(value),
        _ => {
            // As in `time: 2 s`, and unlike `time: O(n)`.
            let is_its_start = key.name.strip_suffix("-limit") == Some(word)
                && value.starts_with(|first: char| first.is_ascii_digit());
            let slips = strsim::damerau_levenshtein(&lowered, key.name);
            is_its_start || slips <= key.name.len().div_ceil(LETTERS_FOR_EACH_SLIP)
        }
    })
}

/// As `Compare: a with b` does, and `Time limit: 2 s` does not.
fn reads_as_a_sentence(item: &str) -> bool {
    let value = item.split_once(':').map_or(item, |(_, value)| value);
    item.starts_with(char::is_uppercase)
        && value.split_whitespace().count() >= 3
        && !value.contains(char::is_numeric)
}

/// The key and value of a line outside the settings list, if it reads like a setting.
fn loose_setting(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim_start_matches(['-', '*', '+', ' ', '\t']).split_once(':')?;
    let (key, value) = (key.trim(), value.trim());
    if value.starts_with(':') {
        return None;
    }
    let lowered = key.to_lowercase();
    let is_setting = KEYS.iter().any(|known| match known.in_prose {
        InProse::IfTheValueFits(fits) => key == known.name && fits(value),
        InProse::InSmallLetters => key == known.name,
        // People write a key of two words in many ways.
        InProse::Always if known.name.contains('-') => is_one_slip_from(&lowered, known.name),
        InProse::Always => lowered == known.name,
    });
    is_setting.then_some((key, value))
}

/// Tells whether it is, but for one slip, a key that no editorial would have in a list of its own.
fn is_nearly_a_key(word: &str) -> bool {
    let mut telling = KEYS.iter().filter(|key| !matches!(key.in_prose, InProse::IfTheValueFits(_)));
    telling.any(|key| is_one_slip_from(word, key.name))
}

fn is_one_slip_from(word: &str, key: &str) -> bool {
    strsim::damerau_levenshtein(word, key) <= 1
}

/// The address in a comment such as `// verification-helper: PROBLEM https://...`.
fn verification_url(source: &str) -> Option<String> {
    for line in source.lines().filter(|line| line.trim_start().starts_with("//")) {
        let Some((_, rest)) = line.split_once("PROBLEM") else { continue };
        let url = rest.trim_start_matches(':').trim().trim_matches('"');
        if url.starts_with("http") && !url.contains(' ') {
            return Some(url.into());
        }
    }
    None
}
