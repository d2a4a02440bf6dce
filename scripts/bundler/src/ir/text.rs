//! Reads a file of LLVM IR, and splits it into words.

use std::path::Path;
use std::{fs, io};

/// The IR in a file, with each function's demangled name in a comment above it. rustc writes that
/// comment unless the name is long, so this adds the missing ones.
pub fn read(file: &Path) -> io::Result<String> {
    let (mut text, mut has_name_comment) = (String::new(), false);
    let whole = fs::read_to_string(file)?;
    let (code, debug_information) = split_off_debug_information(&whole);
    for line in code.lines() {
        let is_a_function = line.starts_with("define ") || line.starts_with("declare ");
        if is_a_function
            && !has_name_comment
            && let Ok(path) = rustc_demangle::try_demangle(name_in(line).trim_matches(['@', '"']))
        {
            text += &format!("; {path:#}\n");
        }
        if !line.starts_with(ATTRIBUTES) {
            has_name_comment = line.starts_with("; ");
        }
        text += line;
        text.push('\n');
    }
    Ok(text + debug_information)
}

pub fn split_off_debug_information(ir: &str) -> (&str, &str) {
    ir.split_at(ir.find("\n!").unwrap_or(ir.len()))
}

/// A comment that stands between a function's demangled name and its definition.
pub(super) const ATTRIBUTES: &str = "; Function Attrs";

pub(super) fn name_in(entry: &str) -> &str {
    Words(entry).find(|word| word.starts_with('@')).unwrap_or_default()
}

/// An instruction without its metadata, such as `, !dbg !12`. Any other line stays whole.
pub fn without_metadata(line: &str) -> &str {
    // One character is much quicker to look for than three.
    for (at, _) in line.match_indices('!') {
        if let Some(instruction) = line[..at].strip_suffix(", ")
            && line.starts_with(' ')
        {
            return instruction;
        }
    }
    line
}

/// Splits IR into names, strings, comments, other words and single characters.
#[derive(Clone)]
pub struct Words<'a>(pub &'a str);

impl<'a> Iterator for Words<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let bytes = self.0.as_bytes();
        let (sigil, rest) = match bytes {
            [] => return None,
            [b'@' | b'%' | b'#' | b'!', rest @ ..] => (1, rest),
            _ => (0, bytes),
        };
        let length = match rest {
            // A quote within a string is written `\22`.
            [b'"', ..] => self.0[sigil + 1..].find('"').map_or(bytes.len(), |end| sigil + end + 2),
            [b';', ..] => self.0.find('\n').unwrap_or(bytes.len()),
            _ => match sigil + length_of_name(rest) {
                0 => 1,
                length => length,
            },
        };
        let (word, rest) = self.0.split_at(length);
        self.0 = rest;
        Some(word)
    }
}

fn length_of_name(mut bytes: &[u8]) -> usize {
    let whole = bytes.len();
    while let [
        b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' | b'_' | b'.' | b'$' | b'-' | 128..,
        rest @ ..,
    ] = bytes
    {
        bytes = rest;
    }
    whole - bytes.len()
}
