//! Where an output first differs from the answer, by lines or by words.

use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::Itertools;
use std::borrow::Cow;

/// A line and a byte within it, both from 0.
pub(crate) type Place = (usize, usize);

/// Where two texts first part, and how much differs in all.
pub(crate) struct Difference {
    pub in_answer: Place,
    pub in_output: Place,
    pub count: usize,
    pub unit: Unit,
}

/// What a comparison pairs up, and so what its report counts.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Lines,
    Words,
}

/// The text without what an editor may add to a file: a byte order mark and a final Ctrl-Z.
pub(crate) fn without_marks(text: &[u8]) -> &[u8] {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    text.trim_ascii_end().strip_suffix(b"\x1a").unwrap_or(text)
}

/// The text with every line end as LF.
pub(crate) fn unix_lines(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return text.into();
    }
    let mut clean = Vec::with_capacity(text.len());
    for (at, &byte) in text.iter().enumerate() {
        match (byte, text.get(at + 1)) {
            (b'\r', Some(b'\n')) => {}
            (b'\r', _) => clean.push(b'\n'),
            _ => clean.push(byte),
        }
    }
    clean.into()
}

/// The lines of a text: as they are if `exact`, else without trailing blanks or blank lines.
pub(crate) fn lines(text: &[u8], exact: bool) -> impl Iterator<Item = &[u8]> {
    let text = if exact { text } else { text.trim_ascii_end() };
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.map(move |line| if exact { line } else { line.trim_ascii_end() })
}

/// Trailing blank lines do not count.
pub(crate) fn line_count(text: &[u8]) -> usize {
    let text = text.trim_ascii_end();
    text.iter().filter(|&&byte| byte == b'\n').count() + usize::from(!text.is_empty())
}

pub(crate) fn tokens(text: &[u8]) -> impl Iterator<Item = (Place, &[u8])> {
    lines(text, false).enumerate().flat_map(|(number, line)| {
        let words = line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        words.map(move |word| ((number, word.as_ptr().addr() - line.as_ptr().addr()), word))
    })
}

pub(crate) fn by_lines(answer: &[u8], output: &[u8], exact: bool) -> Option<Difference> {
    let pairs = lines(answer, exact).zip_longest(lines(output, exact)).enumerate();
    let mut differing = pairs.filter(|(_, pair)| pair.as_ref().left() != pair.as_ref().right());
    let (line, pair) = differing.next()?;
    let (expected, got) = pair.or(&[], &[]);
    let place = (line, common_start(expected, got));
    let count = 1 + differing.count();
    Some(Difference { in_answer: place, in_output: place, count, unit: Unit::Lines })
}

/// How many bytes at the start are equal.
fn common_start(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// The lines that count, each with its number and without the blanks that do not.
type Tidied = Vec<(usize, Vec<u8>)>;

pub(crate) fn trimmed(text: &[u8]) -> Tidied {
    let lines = lines(text, false).map(|line| line.trim_ascii().to_vec()).enumerate();
    lines.skip_while(|(_, line)| line.is_empty()).collect()
}

pub(crate) fn squeezed(text: &[u8]) -> Tidied {
    let squeeze = |line| tokens(line).map(|(_, word)| word).collect_vec().join(&b' ');
    lines(text, false).map(squeeze).enumerate().filter(|(_, line)| !line.is_empty()).collect()
}

pub(crate) fn by_tidied_lines(
    answer: &[u8],
    output: &[u8],
    tidy: fn(&[u8]) -> Tidied,
) -> Option<Difference> {
    let ends = [answer, output].map(|text| (line_count(text), Vec::new()));
    let pairs = tidy(answer).into_iter().zip_longest(tidy(output));
    let pairs = pairs.map(|pair| pair.or(ends[0].clone(), ends[1].clone()));
    let mut differing = pairs.filter(|((_, expected), (_, got))| expected != got);
    let ((left, _), (right, _)) = differing.next()?;
    let count = 1 + differing.count();
    Some(Difference { in_answer: (left, 0), in_output: (right, 0), count, unit: Unit::Lines })
}

pub(crate) fn by_tokens(
    answer: &[u8],
    output: &[u8],
    same: impl Fn(&[u8], &[u8]) -> bool,
) -> Option<Difference> {
    let pairs = tokens(answer).zip_longest(tokens(output));
    let mut differing = pairs.filter(|pair| match pair {
        Both((_, expected), (_, got)) => !same(expected, got),
        _ => true,
    });
    let (in_answer, in_output) = match differing.next()? {
        Both((in_answer, expected), (in_output, got)) => {
            let same = common_start(expected, got);
            ((in_answer.0, in_answer.1 + same), (in_output.0, in_output.1 + same))
        }
        Left((in_answer, _)) => (in_answer, place_of_missing_word(output, in_answer)),
        Right((in_output, _)) => (place_of_missing_word(answer, in_output), in_output),
    };
    Some(Difference { in_answer, in_output, count: 1 + differing.count(), unit: Unit::Words })
}

/// Where a text that has ended would have the other's next word: on a new line if that word starts
/// one, and else at the end of its last.
fn place_of_missing_word(text: &[u8], (_, others_column): Place) -> Place {
    match lines(text, false).enumerate().last() {
        Some((number, line)) if others_column > 0 => (number, line.len()),
        _ => (line_count(text), 0),
    }
}

pub(crate) fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok()
}

pub(crate) fn is_integer(token: &[u8]) -> bool {
    token.iter().all(|byte| byte.is_ascii_digit() || b"+-".contains(byte))
}

/// Two integers must be the same, and a whole number such as `8.0` gets only the absolute
/// tolerance against an integer answer, so that a large count cannot be off by one.
pub(crate) fn within(absolute: f64, relative: f64, expected: &[u8], got: &[u8]) -> bool {
    match (number(expected), number(got)) {
        (Some(wanted), Some(found)) if wanted.is_finite() && found.is_finite() => {
            // Decimal fractions are inexact in binary; an error of exactly the tolerance passes.
            let error = (wanted - found).abs() / (1.0 + 1e-9);
            match (is_integer(expected), is_integer(got)) {
                (true, true) => expected == got || (wanted == 0.0 && found == 0.0),
                // Past 2^53 an f64 cannot tell neighbouring integers apart.
                (true, false) if wanted.abs() >= 9e15 => error == 0.0 && got.starts_with(expected),
                (true, false) if found.fract() == 0.0 => error <= absolute,
                _ => error <= absolute.max(relative * wanted.abs()),
            }
        }
        // This spelling is what Rust prints for 0.0 / 0.0. Any other, such as `Nan`, is a word.
        _ => expected == got && got != b"NaN",
    }
}
