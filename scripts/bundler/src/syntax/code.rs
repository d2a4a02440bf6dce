//! Source text that remembers where each byte came from, and edits to it.

use crate::crates::CrateId;
use crate::syntax::tokens::Tokens;
use anyhow::{Result, anyhow};
use judge_kit::printable::escape;
use std::cmp::Reverse;
use std::env;
use std::ops::Range;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileId(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub file: FileId,
    pub offset: usize,
}

/// A stretch of text from `start` to the next piece.
#[derive(Clone, Copy)]
struct Piece {
    start: usize,
    /// `None` where the bundler wrote it for no place in particular.
    origin: Option<Origin>,
    /// If not, it replaces what stood at `origin`.
    is_copy: bool,
}

impl Piece {
    fn origin_at(&self, offset: usize) -> Option<Origin> {
        let step = if self.is_copy { offset - self.start } else { 0 };
        self.origin.map(|origin| Origin { offset: origin.offset + step, ..origin })
    }
}

#[derive(Clone, Default)]
pub struct Code {
    pub text: String,
    pieces: Vec<Piece>,
}

impl From<&str> for Code {
    fn from(text: &str) -> Code {
        Code { text: text.into(), pieces: vec![Piece { start: 0, origin: None, is_copy: false }] }
    }
}

impl Code {
    fn piece_at(&self, offset: usize) -> usize {
        self.pieces.partition_point(|piece| piece.start <= offset).saturating_sub(1)
    }

    pub fn origin(&self, offset: usize) -> Option<Origin> {
        let offset = offset.min(self.text.len().checked_sub(1)?);
        self.pieces[self.piece_at(offset)].origin_at(offset)
    }

    /// Each stretch that came from a file, as its first origin and its length.
    pub fn stretches(&self) -> impl Iterator<Item = (Origin, usize)> {
        let ends = self.pieces.iter().skip(1).map(|piece| piece.start).chain([self.text.len()]);
        let lengths = self.pieces.iter().zip(ends).filter(|(piece, end)| piece.start < *end);
        lengths.filter_map(|(piece, end)| {
            Some((piece.origin?, if piece.is_copy { end - piece.start } else { 1 }))
        })
    }

    pub fn holds(&self, origin: Origin) -> bool {
        self.stretches().any(|(first, length)| {
            first.file == origin.file
                && (first.offset..first.offset + length).contains(&origin.offset)
        })
    }

    pub fn slice(&self, range: Range<usize>) -> Code {
        let pieces = self.pieces.iter().skip(self.piece_at(range.start));
        let pieces =
            pieces.take_while(|piece| piece.start < range.end && !range.is_empty()).map(|piece| {
                let start = piece.start.max(range.start);
                Piece { start: start - range.start, origin: piece.origin_at(start), ..*piece }
            });
        Code { pieces: pieces.collect(), text: self.text[range].into() }
    }

    pub fn push(&mut self, code: impl Into<Code>) {
        let (code, start) = (code.into(), self.text.len());
        self.pieces
            .extend(code.pieces.iter().map(|piece| Piece { start: start + piece.start, ..*piece }));
        self.text += &code.text;
    }

    /// Applies edits. One that lies within another is dropped.
    pub fn edit(&self, Edits(mut edits): Edits) -> Code {
        edits.sort_by_key(|(range, _)| (range.start, !range.is_empty(), Reverse(range.end)));
        let (mut edited, mut done) = (Code::default(), 0);
        for (range, mut code) in edits {
            if range.start >= done {
                for piece in code.pieces.iter_mut().filter(|piece| piece.origin.is_none()) {
                    piece.origin = self.origin(range.start);
                }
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
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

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
    pub krate: CrateId,
    /// Where a registry keeps it, which means nothing to the user.
    hidden_folder: Option<PathBuf>,
    pub text: String,
}

impl File {
    /// Its path as the user would type it from here.
    pub fn name(&self) -> String {
        let folder = self.hidden_folder.clone().or(env::current_dir().ok()).unwrap_or_default();
        escape(&self.path.strip_prefix(folder).unwrap_or(&self.path).to_string_lossy())
    }
}

impl Files {
    pub fn add(
        &mut self,
        path: &Path,
        krate: CrateId,
        hidden_folder: Option<PathBuf>,
        text: String,
    ) -> Code {
        let origin = Some(Origin { file: FileId(self.0.len()), offset: 0 });
        self.0.push(File { path: path.into(), krate, hidden_folder, text: text.clone() });
        Code { text, pieces: vec![Piece { start: 0, origin, is_copy: true }] }
    }

    pub fn get(&self, file: FileId) -> &File {
        &self.0[file.0]
    }

    pub fn of_crate(&self, krate: CrateId) -> impl Iterator<Item = FileId> {
        (0..self.0.len()).map(FileId).filter(move |&file| self.get(file).krate == krate)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|file| &*file.text)
    }

    pub fn krate(&self, origin: Origin) -> CrateId {
        self.get(origin.file).krate
    }

    /// The line and column, from 1.
    pub fn position(&self, origin: Origin) -> (usize, usize) {
        let text = &self.get(origin.file).text;
        let before = String::from_utf8_lossy(&text.as_bytes()[..origin.offset]);
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count();
        (before.matches('\n').count() + 1, column + 1)
    }

    /// What two origins share if they are on one line.
    pub fn line_number(&self, origin: Origin) -> (FileId, usize) {
        (origin.file, self.position(origin).0)
    }

    /// The file, line and column.
    pub fn place(&self, origin: Origin) -> String {
        let (line, column) = self.position(origin);
        format!("{}:{line}:{column}", self.get(origin.file).name())
    }

    /// A message headed by its place, and followed by that line.
    pub fn describe(&self, origin: Option<Origin>, message: &str) -> String {
        let Some(origin) = origin else { return message.into() };
        format!("{}: {message}\n    {:.160}", self.place(origin), self.line(origin).trim())
    }

    pub fn line(&self, origin: Origin) -> &str {
        self.get(origin.file).text.lines().nth(self.position(origin).0 - 1).unwrap_or_default()
    }

    pub fn tokens(&self, code: &Code) -> Result<Tokens> {
        Tokens::of(&code.text)
            .map_err(|flaw| anyhow!(self.describe(code.origin(flaw.offset), &flaw.to_string())))
    }
}
