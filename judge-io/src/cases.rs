//! How many cases there are.

use crate::{Kind, REMARK, Turn, Words, is_blank, is_stdin_empty, reject};
use std::io::BufRead;

/// How many bytes `cases` and `until` may have to look past.
const FURTHEST: usize = 1 << 20;

/// Reads a count, and numbers that many cases from 1.
pub fn counted_cases() -> impl Iterator<Item = usize> {
    1..=Turn::take().read("count of cases", Kind::<usize>::read)
}

/// Numbers the cases from 1 until the input ends. It never reads a count.
pub fn cases_to_end() -> impl Iterator<Item = usize> {
    (1..).take_while(|_| !is_stdin_empty())
}

/// Guesses: a first line that holds one number alone is the count of cases, and otherwise they run
/// to the end. That misreads a case which starts with such a line, so prefer [`counted_cases`] or
/// [`cases_to_end`] unless the format allows both.
pub fn cases() -> impl Iterator<Item = usize> {
    let count = Turn::take().read("count of cases", lone_number);
    if count.is_some() {
        REMARK.with(|it| it.set(" (the first line was taken for a count of cases)"));
    }
    (1..).take_while(move |&case| count.map_or_else(|| !is_stdin_empty(), |count| case <= count))
}

/// Numbers the cases from 1, up to the words of `last` (such as `"0 0"`) or the end of the input.
/// A case has to start with a read of judge-io's, not with `read_line`.
pub fn until(last: &str) -> impl Iterator<Item = usize> + '_ {
    (1..).take_while(move |_| !Turn::take().read("", |words| ends_with(words, last)))
}

fn lone_number(words: &mut Words<impl BufRead>) -> Option<usize> {
    let is_line_end = |letter: char| letter == '\n' || letter == '\r';
    words.is_empty();
    let digits = look_past(words, 0, |letter| letter.is_ascii_digit() || letter == '+');
    let end = look_past(words, digits, |letter| is_blank(letter) && !is_line_end(letter));
    if digits == 0 || !words.letter(end).map_or(true, is_line_end) {
        return None;
    }
    Some(Kind::<usize>::read(words))
}

/// Tells whether the input has ended or the words of `last` come next, and takes them if so.
fn ends_with(words: &mut Words<impl BufRead>, last: &str) -> bool {
    if words.is_empty() {
        return true;
    }
    let mut end = 0;
    for word in last.split_whitespace() {
        let start = look_past(words, end, is_blank);
        end = start + word.len();
        let is_there = (start..).zip(word.bytes()).all(|(at, byte)| words.byte(at) == Some(byte));
        if !is_there || !words.letter(end).map_or(true, is_blank) {
            words.state.has_looked = true;
            return false;
        }
    }
    for _ in last.split_whitespace() {
        words.word();
    }
    true
}

/// Moves the offset `at` over letters that are `wanted`.
fn look_past(
    words: &mut Words<impl BufRead>,
    mut at: usize,
    wanted: impl Fn(char) -> bool,
) -> usize {
    while let Some(letter) = words.letter(at).filter(|&letter| wanted(letter)) {
        at += letter.len_utf8();
        if at > FURTHEST {
            reject("cannot look past more than 1 MiB for the end of the cases");
        }
    }
    at
}
