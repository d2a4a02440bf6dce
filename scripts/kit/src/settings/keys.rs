//! What a header can say. Each key is one row of [`KEYS`], which reads it and writes it.

use crate::check::Helper;
use crate::judges::{Judge, Judges};
use crate::quantity::{parse_megabytes, parse_time};
use crate::rules::Rules;
use anyhow::{Result, anyhow, ensure};
use itertools::Itertools;
use std::fmt;
use std::str::FromStr;

/// All that a header says.
#[derive(Clone, Debug, Default, PartialEq)]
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

pub struct Key {
    pub name: &'static str,
    pub in_prose: InProse,
    pub read: fn(&mut Settings, &str, &Judges) -> Result<()>,
    /// The value for a new solution's header, if the settings have one to give.
    pub write: fn(&Settings) -> Option<String>,
}

/// When a line `KEY: value` outside the list of settings was meant as one.
#[derive(Clone, Copy)]
pub enum InProse {
    Always,
    /// Capitalised, the word starts many a note.
    InSmallLetters,
    /// It is an everyday word, and counts only if this says that the value fits.
    IfTheValueFits(fn(&str) -> bool),
}

/// In the order of a new header.
pub const KEYS: [Key; 12] = [
    Key {
        name: "judge",
        in_prose: InProse::Always,
        read: |it, value, judges| set(&mut it.judge, judges.named(value)?.clone()),
        write: |it| Some(it.judge.as_ref()?.name.clone()),
    },
    Key {
        name: "url",
        in_prose: InProse::InSmallLetters,
        read: |it, value, _| set(&mut it.url, value.trim_matches(['<', '>']).into()),
        write: |it| Some(format!("<{}>", it.url.as_ref()?)),
    },
    Key {
        name: "technique",
        in_prose: InProse::InSmallLetters,
        read: |it, value, _| set(&mut it.technique, value.into()),
        write: |it| it.technique.clone(),
    },
    Key {
        name: "complexity",
        in_prose: InProse::InSmallLetters,
        read: |it, value, _| set(&mut it.complexity, value.into()),
        write: |it| it.complexity.clone(),
    },
    Key {
        name: "time-limit",
        in_prose: InProse::Always,
        read: |it, value, _| set(&mut it.rules.time_limit, parse_time(value)?),
        write: |it| Some(format!("{} s", it.rules.time_limit?.as_secs_f64())),
    },
    Key {
        name: "memory-limit",
        in_prose: InProse::Always,
        read: |it, value, _| set(&mut it.rules.memory_limit_mb, parse_megabytes(value)?),
        write: |it| Some(format!("{} MB", it.rules.memory_limit_mb?)),
    },
    Key {
        name: "output-limit",
        in_prose: InProse::Always,
        read: |it, value, _| set(&mut it.rules.output_limit_mb, parse_megabytes(value)?),
        write: |it| Some(format!("{} MB", it.rules.output_limit_mb?)),
    },
    Key {
        name: "compare",
        in_prose: InProse::Always,
        read: |it, value, _| set(&mut it.rules.check, value.parse()?),
        write: |_| None,
    },
    Key {
        name: "input",
        in_prose: InProse::IfTheValueFits(looks_like_a_file),
        read: |it, value, _| set_stream(&mut it.rules.input, value),
        write: |it| it.rules.input.clone(),
    },
    Key {
        name: "output",
        in_prose: InProse::IfTheValueFits(looks_like_a_file),
        read: |it, value, _| set_stream(&mut it.rules.output, value),
        write: |it| it.rules.output.clone(),
    },
    Key {
        name: "interactor",
        in_prose: InProse::Always,
        read: |it, value, _| set(&mut it.rules.interactor, value.parse()?),
        write: |it| (it.rules.interactor == Some(Helper::Rust)).then(|| "rust".into()),
    },
    Key {
        name: "lesson",
        in_prose: InProse::IfTheValueFits(|value| value.parse::<Lesson>().is_ok()),
        read: |it, value, _| set(&mut it.lesson, value.parse()?),
        write: |it| Some(it.lesson?.to_string()),
    },
];

fn set<T>(field: &mut Option<T>, value: T) -> Result<()> {
    *field = Some(value);
    Ok(())
}

fn set_stream(file: &mut Option<String>, value: &str) -> Result<()> {
    if value == "stdin" || value == "stdout" { Ok(()) } else { set(file, file_name(value)?) }
}

fn looks_like_a_file(value: &str) -> bool {
    file_name(value).is_ok()
        && value.trim_matches('.').contains('.')
        && !value.contains("..")
        && value.ends_with(char::is_alphabetic)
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
