//! Text in and out: files as people save them, and other people's text on a terminal.

use anyhow::{Context, Error, Result, anyhow, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;

const LARGEST_FILE: u64 = 1 << 30;
/// How many bytes of a line a report shows.
const WIDTH: usize = 100;

static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Every file that this process has depended on so far: what it must not overwrite, and should watch.
pub fn files_read() -> Vec<PathBuf> {
    READ.lock().unwrap().iter().cloned().collect()
}

/// Adds a file that another program reads for us to [`files_read`].
pub fn note_as_read(path: &Path) {
    READ.lock().unwrap().extend(path::absolute(path));
}

/// A file's bytes, with UTF-16 turned into UTF-8 and no byte order mark.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    note_as_read(path);
    let read = || {
        let metadata = fs::metadata(path)?;
        ensure!(metadata.is_file(), "it is not a file");
        ensure!(metadata.len() <= LARGEST_FILE, "it is larger than 1 GiB");
        decode(fs::read(path)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// As [`read`], for a file that has to be text. CRLF becomes LF.
pub fn read_string(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?);
    Ok(text.with_context(|| format!("{} is not UTF-8", path.display()))?.replace("\r\n", "\n"))
}

/// Tells from a file's first bytes whether [`read`] would change it.
pub(crate) fn is_encoded(start: &[u8]) -> bool {
    utf16_order(start).is_some() || start.starts_with("\u{feff}".as_bytes())
}

fn utf16_order(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn decode(mut bytes: Vec<u8>) -> Result<Vec<u8>> {
    if let Some(unit) = utf16_order(&bytes) {
        let (pairs, rest) = bytes.as_chunks();
        let text: Result<String, _> = char::decode_utf16(pairs.iter().copied().map(unit)).collect();
        bytes = text.ok().filter(|_| rest.is_empty()).context("its UTF-16 is broken")?.into();
    }
    if bytes.starts_with("\u{feff}".as_bytes()) {
        bytes.drain(..3);
    }
    Ok(bytes)
}

/// False for control and invisible characters.
pub fn is_visible(letter: char) -> bool {
    // Rust escapes these three only for the sake of its own literals.
    matches!(letter, '"' | '\'' | '\\') || letter.escape_debug().len() == 1
}

/// One line that is safe to print: control and invisible characters are spelt out.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if is_visible(letter) {
            escaped.push(letter);
        } else {
            escaped.extend(letter.escape_debug());
        }
    }
    escaped
}

/// A part of a line, around the byte `focus`, safe to print.
pub(crate) fn clip(line: &[u8], focus: usize) -> String {
    let start = if line.len() > WIDTH { focus.min(line.len()).saturating_sub(40) } else { 0 };
    let end = line.len().min(start + WIDTH);
    let dots = |cut: bool| if cut { "..." } else { "" };
    let shown = escape(&String::from_utf8_lossy(&line[start..end]));
    format!("{}{shown}{}", dots(start > 0), dots(end < line.len()))
}

/// The first lines of some text under a title, indented and safe to print.
pub fn excerpt(title: &str, text: &[u8], most: usize) -> String {
    let mut lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let mut shown = format!("{title}:\n");
    for line in lines.by_ref().take(most) {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        shown += &match line.len().saturating_sub(WIDTH) {
            0 => format!("    {}\n", clip(line, 0)),
            cut => format!("    {} {cut} more bytes\n", clip(line, 0)),
        };
    }
    if let cut @ 1.. = lines.count() {
        shown += &format!("    ... {cut} more lines\n");
    }
    shown
}

/// The end of an error message that offers the nearest of `known`, if one is near.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wrong: String = wrong.to_lowercase().chars().take(100).collect();
    let likeness = |name: &str| {
        let parts = name.split('-').chain([name]);
        parts.map(|part| strsim::normalized_damerau_levenshtein(&wrong, part)).fold(0.0, f64::max)
    };
    let nearest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let nearest = nearest.filter(|name| likeness(name) >= 0.5);
    nearest.map_or(String::new(), |name| format!("; did you mean `{name}`?"))
}

/// The error for a name that is none of `known`. It offers the nearest, or else lists them all.
pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> Error {
    match did_you_mean(name, known.iter().copied()) {
        hint if hint.is_empty() => anyhow!("unknown {what} {name:?}; known: {}", known.join(", ")),
        hint => anyhow!("unknown {what} {name:?}{hint}"),
    }
}
