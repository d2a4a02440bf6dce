//! How many cases there are.

use crate::kind::Kind;
use crate::reader::{CAPACITY, Reader, is_blank, is_line_end};
use crate::stdin::{is_stdin_empty, with_stdin};
use std::io::BufRead;

/// Reads a count, and numbers that many cases from 1.
pub fn counted_cases() -> impl Iterator<Item = usize> {
    1..=with_stdin(Reader::count)
}

/// Numbers the cases from 1 until the input ends. It never reads a count.
pub fn cases_to_end() -> impl Iterator<Item = usize> {
    (1..).take_while(|_| !is_stdin_empty())
}

/// Guesses: a first line that holds one number alone is the count of cases, and otherwise they run
/// to the end. That misreads a case which starts with such a line, so prefer [`counted_cases`] or
/// [`cases_to_end`] unless the format allows both.
pub fn cases() -> impl Iterator<Item = usize> {
    let count = with_stdin(Reader::count_line);
    (1..).take_while(move |&case| count.map_or_else(|| !is_stdin_empty(), |count| case <= count))
}

/// Numbers the cases from 1, up to the words of `last` (such as `"0 0"`) or the end of the input.
pub fn until(last: &str) -> impl Iterator<Item = usize> + '_ {
    (1..).take_while(move |_| !is_stdin_empty() && !with_stdin(|reader| reader.skip_words(last)))
}

impl<R: BufRead> Reader<R> {
    fn count_line(&mut self) -> Option<usize> {
        self.is_empty();
        let digits = self.look_past(0, |letter| letter.is_ascii_digit() || letter == '+');
        let end = self.look_past(digits, |letter| is_blank(letter) && !is_line_end(letter));
        if digits == 0 || !self.peek(end).map_or(true, is_line_end) {
            return None;
        }
        Some(self.count())
    }

    fn count(&mut self) -> usize {
        self.name = "the count of cases";
        Kind::<usize>::read(self)
    }

    /// Consumes `words` if they come next.
    fn skip_words(&mut self, words: &str) -> bool {
        let mut end = 0;
        for word in words.split_whitespace() {
            let start = self.look_past(end, is_blank);
            end = self.look_past(start, |letter| !is_blank(letter));
            if self.buffer[self.start + start..self.start + end] != *word.as_bytes() {
                return false;
            }
        }
        for _ in words.split_whitespace() {
            self.scan(is_blank);
        }
        true
    }

    /// Moves the offset `ahead` over letters that are `wanted`, as far as the buffer can hold.
    fn look_past(&mut self, mut ahead: usize, wanted: impl Fn(char) -> bool) -> usize {
        while let Some(letter) = self.peek(ahead).filter(|&letter| wanted(letter)) {
            if ahead + 16 > CAPACITY {
                self.fail((self.line, self.column), "over 64 KiB of one number or of blanks");
            }
            ahead += letter.len_utf8();
        }
        ahead
    }
}
