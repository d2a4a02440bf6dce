//! The `//! - key: value` list at the top of a solution, and the ways people mistype it.

use crate::header::{parse_megabytes, parse_time};
use crate::judges::{Judge, Judges};
use crate::rules::Rules;
use crate::text;
use anyhow::{Context, Result, anyhow, ensure};
use itertools::Itertools;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

/// Keys that no editorial would have in a list of its own.
const KEYS: [&str; 9] = [
    "judge",
    "url",
    "technique",
    "complexity",
    "time-limit",
    "memory-limit",
    "output-limit",
    "compare",
    "interactor",
];
/// Keys that are also everyday words, and count in prose only if the value fits.
const EVERYDAY_KEYS: [&str; 3] = ["input", "output", "lesson"];

/// All that a header says.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    pub title: Option<String>,
    pub judge: Option<Judge>,
    pub url: Option<String>,
    pub technique: Option<String>,
    pub complexity: Option<String>,
    pub lesson: Option<Lesson>,
    pub rules: Rules,
    /// One for each line that looks like a setting and was not applied.
    pub warnings: Vec<String>,
}

/// A place in the course, written `3.2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lesson {
    pub chapter: u32,
    pub position: u32,
}

impl FromStr for Lesson {
    type Err = anyhow::Error;
    fn from_str(text: &str) -> Result<Self> {
        let numbers = text.split('.').map(str::parse).collect_tuple();
        match numbers {
            Some((Ok(chapter), Ok(position))) => Ok(Lesson { chapter, position }),
            _ => Err(anyhow!("expected a chapter and a position, such as `3.2`, found {text:?}")),
        }
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{}.{}", self.chapter, self.position))
    }
}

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
            let near = |key: &str| {
                KEYS.iter().any(|known| strsim::damerau_levenshtein(key.trim(), known) < 2)
            };
            if is_list && keys.any(|key| !past_prose || near(key)) {
                for Comment { number, text, .. } in block {
                    let pair = text[2..].split_once(':').context("expected `- key: value`");
                    pair.and_then(|(key, value)| settings.set(key, value, &mut seen, judges))
                        .with_context(|| number.to_string())?;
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
        Ok(settings)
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
        match key.as_str() {
            "judge" => self.judge = Some(judges.named(value)?.clone()),
            "url" => self.url = Some(value.trim_matches(['<', '>']).into()),
            "technique" => self.technique = Some(value.into()),
            "complexity" => self.complexity = Some(value.into()),
            "lesson" => self.lesson = Some(value.parse()?),
            "time-limit" => self.rules.time_limit = Some(parse_time(value)?),
            "memory-limit" => self.rules.memory_limit_mb = Some(parse_megabytes(value)?),
            "output-limit" => self.rules.output_limit_mb = Some(parse_megabytes(value)?),
            "compare" => self.rules.check = Some(value.parse()?),
            "interactor" => self.rules.interactor = Some(value.parse()?),
            "input" | "output" if ["stdin", "stdout"].contains(&value) => {}
            "input" => self.rules.input = Some(file_name(value)?),
            "output" => self.rules.output = Some(file_name(value)?),
            _ => return Err(text::unknown("key", &key, &[&KEYS[..], &EVERYDAY_KEYS].concat())),
        }
        seen.push(key);
        Ok(())
    }
}

/// The name of a file in a case's own folder.
pub fn file_name(name: &str) -> Result<String> {
    let plain = |letter: char| letter.is_alphanumeric() || "._-+".contains(letter);
    ensure!(
        name.contains(char::is_alphanumeric) && name.chars().all(plain) && name.len() <= 200,
        "expected a file name with no folder, such as `input.txt`, found {name:?}"
    );
    Ok(name.into())
}

/// The key and value of a line outside the settings list, if it reads like a setting.
fn loose_setting(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.trim_start_matches(['-', '*', '+', ' ', '\t']).split_once(':')?;
    let (key, value) = (key.trim(), value.trim());
    let is_setting = match key {
        "input" | "output" => {
            file_name(value).is_ok()
                && value.trim_matches('.').contains('.')
                && value.ends_with(char::is_alphabetic)
        }
        "lesson" => value.parse::<Lesson>().is_ok(),
        // Capitalised, these start many a note.
        "Complexity" | "Technique" | "URL" => false,
        _ => {
            let key = key.to_lowercase();
            let near =
                |known: &str| known.contains('-') && strsim::damerau_levenshtein(&key, known) < 2;
            KEYS.iter().any(|known| key == *known || near(known))
        }
    };
    (is_setting && !value.starts_with(':')).then_some((key, value))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// `//!` above the code.
    Header,
    /// Another doc comment above the code.
    Doc,
    Other,
}

struct Comment<'a> {
    number: usize,
    kind: Kind,
    text: &'a str,
}

/// Each line of comment above the code, and the whole-line comments within it.
fn comments(source: &str) -> Vec<Comment<'_>> {
    let (mut found, mut rest, mut number) = (Vec::new(), source.trim_start_matches('\u{feff}'), 1);
    loop {
        let line = rest.find('\n').unwrap_or(rest.len());
        let length = if rest.starts_with("//") {
            found.push(line_comment(number, &rest[..line]));
            line
        } else if let Some(inside) = rest.strip_prefix("/*") {
            let length = balanced(rest, "/*", "*/");
            let kind = if inside.starts_with(['!', '*']) { Kind::Doc } else { Kind::Other };
            for (number, line) in (number..).zip(rest[2..length].trim_end_matches("*/").lines()) {
                found.push(Comment { number, kind, text: line.trim_start_matches('!').trim() });
            }
            length
        } else if rest.starts_with("#![") || rest.starts_with("#[") {
            balanced(rest, "[", "]")
        } else if rest.starts_with("#!") {
            line
        } else if rest.starts_with(char::is_whitespace) {
            rest.len() - rest.trim_start().len()
        } else {
            break;
        };
        number += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    let below =
        (number..).zip(rest.lines().map(str::trim)).filter(|(_, line)| line.starts_with("//"));
    let below =
        below.map(|(number, line)| Comment { kind: Kind::Other, ..line_comment(number, line) });
    // Within the code, only what is written as a list item or a limit was meant as a setting.
    found.extend(
        below.filter(|line| line.text.starts_with(['-', '*']) || line.text.contains("-limit")),
    );
    found
}

fn line_comment(number: usize, line: &str) -> Comment<'_> {
    let kind = match line.get(..3) {
        Some("//!") => Kind::Header,
        Some("///") => Kind::Doc,
        _ => Kind::Other,
    };
    Comment { number, kind, text: line[if kind == Kind::Other { 2 } else { 3 }..].trim() }
}

/// The length of `text` up to the `close` that matches its first `open`.
fn balanced(text: &str, open: &str, close: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while at < text.len() {
        let rest = &text.as_bytes()[at..];
        if rest.starts_with(open.as_bytes()) {
            (depth, at) = (depth + 1, at + open.len());
        } else if rest.starts_with(close.as_bytes()) {
            (depth, at) = (depth - 1, at + close.len());
            if depth == 0 {
                break;
            }
        } else {
            at += 1;
        }
    }
    at
}
