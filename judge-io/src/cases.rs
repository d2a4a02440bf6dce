//! How many cases there are.

use crate::kind::Kind;
use crate::letters::{is_blank, is_line_end};
use crate::reader::Reader;
use crate::stdin::{MOST_HELD, Turn, is_stdin_empty};
use std::io::BufRead;

/// A longer number cannot be a count, and may be too long to look past.
const LONGEST_COUNT: usize = 1000;

/// Reads a count, and numbers that many cases from 1.
pub fn counted_cases() -> impl Iterator<Item = usize> {
    let count = Turn::take().reader().count();
    1..=count
}

/// Numbers the cases from 1 until the input ends. It never reads a count.
pub fn cases_to_end() -> impl Iterator<Item = usize> {
    (1..).take_while(|_| !is_stdin_empty())
}

/// Guesses: a first line that holds one number alone is the count of cases, and otherwise they run
/// to the end. That misreads a case which starts with such a line, so prefer [`counted_cases`] or
/// [`cases_to_end`] unless the format allows both.
pub fn cases() -> impl Iterator<Item = usize> {
    let count = Turn::take().reader().count_line();
    (1..).take_while(move |&case| count.map_or_else(|| !is_stdin_empty(), |count| case <= count))
}

/// Numbers the cases from 1, up to the words of `last` (such as `"0 0"`) or the end of the input.
pub fn until(last: &str) -> impl Iterator<Item = usize> + '_ {
    (1..).take_while(move |_| !is_stdin_empty() && !Turn::take().reader().skip_words(last))
}

impl<R: BufRead> Reader<R> {
    fn count_line(&mut self) -> Option<usize> {
        self.is_empty();
        let is_digit = |letter: char| letter.is_ascii_digit() || letter == '+';
        let digits = (0..LONGEST_COUNT).find(|&at| !self.look_at(at).map_or(false, is_digit))?;
        let end = self.look_past(digits, |letter| is_blank(letter) && !is_line_end(letter));
        if digits == 0 || !self.look_at(end).map_or(true, is_line_end) {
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
            end = self.look_past(end, is_blank);
            for letter in word.chars() {
                if self.look_at(end) != Some(letter) {
                    return false;
                }
                end += letter.len_utf8();
            }
            if !self.look_at(end).map_or(true, is_blank) {
                return false;
            }
        }
        for _ in words.split_whitespace() {
            self.scan(is_blank);
        }
        true
    }

    /// Moves the offset `ahead` over letters that are `wanted`.
    fn look_past(&mut self, mut ahead: usize, wanted: impl Fn(char) -> bool) -> usize {
        while let Some(letter) = self.look_at(ahead).filter(|&letter| wanted(letter)) {
            ahead += letter.len_utf8();
        }
        ahead
    }

    fn look_at(&mut self, ahead: usize) -> Option<char> {
        let letter = self.letter_at(ahead);
        if self.stream.held.len() > MOST_HELD {
            #[cfg(not(plain_io))]
            self.explain_here("cannot look past over 4 KiB of blanks for the end of the cases");
            self.refuse();
        }
        letter
    }
}
