//! Kinds that are read as one thing and give another.

use crate::kind::Kind;
use crate::reader::{Reader, is_blank, is_line_end};
use crate::source::{Readable, Source};
use std::fmt::Debug;
use std::io::BufRead;
use std::ops::RangeBounds;

/// A word as a `Vec<char>`.
pub enum Chars {}

impl Readable for Chars {
    type Output = Vec<char>;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
        source.next_token_unwrap().chars().collect()
    }
}

/// A word as a `Vec<u8>`. It need not be UTF-8.
pub enum Bytes {}

impl Readable for Bytes {
    type Output = Vec<u8>;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
        let (reader, mut word) = (source.reader(), Vec::new());
        if reader.is_empty() {
            reader.next_token_unwrap();
        }
        reader.mark = (reader.line, reader.column);
        reader.share_mark();
        while let Some(letter) = reader.peek(0).filter(|&letter| !is_blank(letter)) {
            if word.len() >= 1 << 28 {
                reader.fail(reader.mark, "expected a word within 256 MiB");
            }
            for _ in 0..letter.len_utf8() {
                word.push(reader.buffer[reader.start]);
                reader.start += 1;
            }
            reader.column += 1;
        }
        word
    }
}

/// A `usize` counted from 1, given counted from 0. A range applies to the number as written.
pub enum Usize1 {}

impl Readable for Usize1 {
    type Output = usize;
    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        let written = Kind::<usize>::within(source.reader(), 1..=usize::MAX);
        source.reader().share_mark();
        written - 1
    }
}

#[doc(hidden)]
impl Kind<Usize1> {
    pub fn within(
        reader: &mut Reader<impl BufRead>,
        range: impl RangeBounds<usize> + Debug,
    ) -> usize {
        let written = Kind::<usize>::within(reader, range);
        written.checked_sub(1).unwrap_or_else(|| reader.fail(reader.mark, "a Usize1 cannot be 0"))
    }
}

/// An `isize`, less one.
pub enum Isize1 {}

impl Readable for Isize1 {
    type Output = isize;
    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
        let written = Kind::<isize>::within(source.reader(), isize::MIN + 1..=isize::MAX);
        source.reader().share_mark();
        written - 1
    }
}

/// The rest of the current line as a `String`; if that is blank, the next line that is not.
///
/// A whole line keeps its indent. Trailing blanks go, and each other blank becomes a space.
///
/// ```
/// use judge_io::{Reader, input, marker::Line};
/// input! { from Reader::from("2 \r\n a b\r\n\r\nc\u{a0}d  "), lines: [Line] }
/// assert_eq!(lines, [" a b", "c d"]);
/// ```
pub enum Line {}

impl Readable for Line {
    type Output = String;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> String {
        let reader = source.reader();
        let (previous_line, _) = reader.mark;
        if reader.scan(is_line_end).is_empty() {
            reader.expected("as a line");
        }
        let indent = if reader.line == previous_line { 0 } else { reader.mark.1 - 1 };
        reader.mark.1 -= indent;
        " ".repeat(indent) + &reader.word.trim_end_matches(is_blank).replace(is_blank, " ")
    }
}
