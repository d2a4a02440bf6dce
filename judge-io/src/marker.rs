//! Kinds that are read as one thing and give another.

use crate::{Readable, Source, is_blank, reject};
use std::io::BufRead;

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
        match source.words().word() {
            // The marks that start a file in UTF-16.
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => reject("the input is not UTF-8"),
            word => word.to_vec(),
        }
    }
}

/// A `usize` counted from 1, given counted from 0. A range applies to the number as written.
pub enum Usize1 {}

impl Readable for Usize1 {
    type Output = usize;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        let value = usize::read(source).checked_sub(1);
        value.unwrap_or_else(|| source.words().refuse("it counts from 1"))
    }
}

/// An `isize`, less one.
pub enum Isize1 {}

impl Readable for Isize1 {
    type Output = isize;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
        let value = isize::read(source).checked_sub(1);
        value.unwrap_or_else(|| source.words().refuse("it is too small"))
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
        let words = source.words();
        words.word();
        let is_line_end = |byte: &u8| b"\r\n".contains(byte);
        let (before, rest) = words.line.split_at(words.start);
        words.end = words.start + rest.iter().take_while(|it| !is_line_end(it)).count();
        let indent = before.rsplit(is_line_end).next().unwrap();
        if indent.iter().all(|&it| is_blank(it)) {
            words.start -= indent.len();
        }
        let bytes = words.line[words.start..words.end].iter();
        match String::from_utf8(bytes.map(|&it| if is_blank(it) { b' ' } else { it }).collect()) {
            Ok(line) => line.trim_end().into(),
            Err(_) => words.refuse("it is not UTF-8"),
        }
    }
}
