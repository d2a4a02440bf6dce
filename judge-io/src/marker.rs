//! Kinds that are read as one thing and give another.

use crate::{Kind, Readable, Source, ended, is_blank, refuse, reject};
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
        let mut word = source.words().word().to_vec();
        while word.last() == Some(&0) {
            word.pop();
        }
        match word[..] {
            [] => ended(),
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => reject("the input is not UTF-8"),
            _ => word,
        }
    }
}

/// A `usize` counted from 1, given counted from 0. A range applies to the number as written.
pub enum Usize1 {}

impl Readable for Usize1 {
    type Output = usize;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
        let written = Kind::<usize>::read(source.words());
        written.checked_sub(1).unwrap_or_else(|| refuse("0", "it counts from 1"))
    }
}

/// An `isize`, less one.
pub enum Isize1 {}

impl Readable for Isize1 {
    type Output = isize;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
        Kind::<isize>::within(isize::MIN + 1.., Kind::<isize>::read(source.words())) - 1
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
        let is_line_end = |letter: char| letter == '\n' || letter == '\r';
        if words.is_empty() {
            words.begin_value();
            ended();
        }
        let before = String::from_utf8_lossy(&words.state.taken).replace('\u{feff}', "");
        let indent = match before.rfind(is_line_end) {
            Some(end) => before[end + 1..].chars().count(),
            None if words.state.has_begun => 0,
            None => before.chars().count(),
        };
        words.begin_value();
        words.take_while(|letter| !is_line_end(letter));
        match std::str::from_utf8(&words.state.taken) {
            Ok(line) => {
                " ".repeat(indent) + &line.trim_end_matches(is_blank).replace(is_blank, " ")
            }
            Err(_) => reject("the input is not UTF-8"),
        }
    }
}
