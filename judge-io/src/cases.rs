//! How many cases there are.

use crate::{REMARK, Readable, Stdin, is_blank, stop, turn};

/// Reads a count, and numbers that many cases from 1.
pub fn counted_cases() -> impl Iterator<Item = usize> {
    1..=read_count(&mut turn().0)
}

/// Numbers the cases from 1 until the input ends. It never reads a count.
///
/// It looks at each case's first line, so a case has to start with `input!`, and not `read_line`.
pub fn cases_to_end() -> impl Iterator<Item = usize> {
    cases_before(Stdin::is_empty)
}

/// Numbers the cases from 1, up to the words of `last` (such as `"0 0"`) or the end of the input.
///
/// It looks at each case's first line, so a case has to start with `input!`, and not `read_line`.
pub fn until(last: &str) -> impl Iterator<Item = usize> + '_ {
    cases_before(move |words| words.is_empty() || take_if_next(words, last))
}

/// Guesses: a first line that holds one number alone is the count of cases, and otherwise they run
/// to the end. That misreads a case which starts with such a line, so prefer [`counted_cases`] or
/// [`cases_to_end`] unless the format allows both.
pub fn cases() -> impl Iterator<Item = usize> {
    let count = lone_number(&mut turn().0);
    if count.is_some() {
        REMARK.with(|it| it.set(" (the first line was taken for a count of cases)"));
    }
    let mut to_end = cases_to_end();
    (1..).take_while(move |&case| match count {
        Some(count) => case <= count,
        None => to_end.next().is_some(),
    })
}

/// Numbers the cases until `is_end` sees the end. It stops a loop that would never get there.
fn cases_before(is_end: impl Fn(&mut Stdin) -> bool) -> impl Iterator<Item = usize> {
    let mut previous = None;
    (1..).take_while(move |_| {
        let words = &mut *turn().0;
        if is_end(words) {
            return false;
        }
        let place = (words.breaks, words.end);
        if previous.replace(place) == Some(place) {
            let why =
                "the case left this line unread, and `read_line` cannot get it; read a `Line`";
            stop(words.breaks + 1, why);
        }
        true
    })
}

fn read_count(words: &mut Stdin) -> usize {
    words.name = "count of cases";
    usize::read(words)
}

/// Takes the next word if it is a number, and the last on its line.
fn lone_number(words: &mut Stdin) -> Option<usize> {
    words.is_empty();
    let rest = &words.line[words.end..];
    let digits = rest.iter().take_while(|&&it| it.is_ascii_digit() || it == b'+').count();
    let mut after = rest[digits..].iter().take_while(|&&it| it != b'\r');
    if digits > 0 && after.all(|&it| is_blank(it)) { Some(read_count(words)) } else { None }
}

/// Takes the words of `last` if they come next, on however many lines, and tells whether they did.
fn take_if_next(words: &mut Stdin, last: &str) -> bool {
    let (end, breaks) = (words.end, words.breaks);
    let mut passed_lines = Vec::new();
    for expected in last.split_whitespace() {
        let mut has_word = true;
        while has_word && words.line[words.end..].iter().all(|&it| is_blank(it)) {
            passed_lines.append(&mut words.line);
            words.breaks += 1;
            has_word = words.next_line();
        }
        if !has_word || words.word() != expected.as_bytes() {
            words.line.splice(..0, passed_lines);
            words.end = end;
            words.breaks = breaks;
            return false;
        }
    }
    true
}
