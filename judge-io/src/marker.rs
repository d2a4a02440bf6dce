//! Kinds that are read as one thing and give another.

use crate::kind::Kind;
use crate::letters::{is_blank, is_line_end};
use crate::reader::{AFTER_A_WORD, Reader};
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
        let reader = source.reader();
        reader.scan_word();
        reader.word.clone()
    }
}

/// A `usize` counted from 1, given counted from 0. A range applies to the number as written.
pub enum Usize1 {}

impl Readable for Usize1 {
    type Output = usize;
    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        Kind::<usize>::within(source.reader(), 1..=usize::MAX) - 1
    }
}

#[doc(hidden)]
impl Kind<Usize1> {
    pub fn within(
        reader: &mut Reader<impl BufRead>,
        range: impl RangeBounds<usize> + Debug,
    ) -> usize {
        let written = Kind::<usize>::within(reader, range);
        if written == 0 {
            #[cfg(not(plain_io))]
            reader.explain_value("a Usize1 cannot be 0");
            reader.refuse();
        }
        written - 1
    }
}

/// An `isize`, less one.
pub enum Isize1 {}

impl Readable for Isize1 {
    type Output = isize;
    #[inline]
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
        Kind::<isize>::within(source.reader(), isize::MIN + 1..=isize::MAX) - 1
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
        reader.is_empty();
        let indent = if reader.indent == AFTER_A_WORD { 0 } else { reader.indent };
        if !reader.scan(is_line_end) {
            #[cfg(not(plain_io))]
            reader.explain_expected("as a line");
            reader.refuse();
        }
        let line = reader.text().trim_end_matches(is_blank).replace(is_blank, " ");
        #[cfg(not(plain_io))]
        reader.diagnosis.mark_indent(indent);
        " ".repeat(indent) + &line
    }
}
