//! Source text that remembers where each byte came from, and edits to it.
//!
//! The bundler edits text and never prints a syntax tree, so comments and layout survive, and a
//! compile error can be traced to the user's own file.

use crate::report;
use anyhow::{Result, anyhow};
use std::cmp::Reverse;
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    file: u32,
    offset: u32,
}

#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    /// One for each byte; `None` where the bundler wrote it.
    origins: Vec<Option<Origin>>,
}

impl From<&str> for Code {
    fn from(text: &str) -> Code {
        Code { text: text.into(), origins: vec![None; text.len()] }
    }
}

impl Code {
    pub fn origin(&self, offset: usize) -> Option<Origin> {
        *self.origins.get(offset)?
    }

    pub fn holds(&self, origin: Origin) -> bool {
        self.origins.contains(&Some(origin))
    }

    pub fn slice(&self, range: Range<usize>) -> Code {
        Code { text: self.text[range.clone()].into(), origins: self.origins[range].into() }
    }

    pub fn push(&mut self, code: impl Into<Code>) {
        let code = code.into();
        self.text += &code.text;
        self.origins.extend(code.origins);
    }

    /// Applies edits. One that lies within another is dropped.
    pub fn edit(&self, Edits(mut edits): Edits) -> Code {
        edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let (mut edited, mut done) = (Code::default(), 0);
        for (range, mut code) in edits {
            if range.start >= done {
                code.origins
                    .iter_mut()
                    .for_each(|origin| *origin = origin.or(self.origin(range.start)));
                edited.push(self.slice(done..range.start));
                edited.push(code);
                done = range.end;
            }
        }
        edited.push(self.slice(done..self.text.len()));
        edited
    }
}

#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, Code)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, text: &str) {
        self.splice(range, text.into());
    }

    pub fn splice(&mut self, range: Range<usize>, code: Code) {
        self.0.push((range, code));
    }

    pub fn insert(&mut self, offset: usize, text: &str) {
        self.replace(offset..offset, text);
    }

    /// Deletes a range of `text`, and its lines too if it has them to itself.
    pub fn delete(&mut self, text: &str, range: Range<usize>) {
        let before = text[..range.start].trim_end_matches([' ', '\t']);
        let after = text[range.end..].trim_start_matches([' ', '\t']);
        let own_lines = (before.is_empty() || before.ends_with('\n')) && after.starts_with('\n');
        let end = text.len() - after.len();
        self.replace(if own_lines { before.len()..end + 1 } else { range.start..end }, "");
    }
}

/// Every file that went into a bundle.
#[derive(Default)]
pub struct Files(Vec<File>);

pub struct File {
    pub path: PathBuf,
    /// The place of its crate in the bundle's list; 0 is the solution.
    pub krate: usize,
    text: String,
}

impl Files {
    pub fn add(&mut self, path: &Path, krate: usize, text: String) -> Code {
        let file = self.0.len() as u32;
        let origins = (0..text.len() as u32).map(|offset| Some(Origin { file, offset })).collect();
        self.0.push(File { path: path.into(), krate, text: text.clone() });
        Code { text, origins }
    }

    pub fn of(&self, origin: Origin) -> &File {
        &self.0[origin.file as usize]
    }

    /// The line and column, from 1.
    pub fn position(&self, origin: Origin) -> (usize, usize) {
        let before = &self.of(origin).text[..origin.offset as usize];
        (
            before.matches('\n').count() + 1,
            before.chars().rev().take_while(|&letter| letter != '\n').count() + 1,
        )
    }

    pub fn line(&self, origin: Origin) -> &str {
        self.of(origin).text.lines().nth(self.position(origin).0 - 1).unwrap_or("")
    }

    /// A message headed by the file, line and column, and followed by that line.
    pub fn describe(&self, origin: Option<Origin>, message: &str) -> String {
        let Some(origin) = origin else { return message.into() };
        let ((line, column), path) = (self.position(origin), report::path(&self.of(origin).path));
        format!("{path}:{line}:{column}: {message}\n    {:.160}", self.line(origin).trim())
    }

    pub fn parse(&self, code: &Code) -> Result<syn::File> {
        syn::parse_str(&code.text).map_err(|error| {
            let at = error.span().byte_range().start.min(code.text.len().saturating_sub(1));
            anyhow!(self.describe(code.origin(at), &error.to_string()))
        })
    }
}
