//! A short report of how an output differs from the answer.

use crate::check::Check;
use crate::difference::{self, Difference, Unit, line_count, lines, unix_lines, without_marks};
use crate::printable::clip;
use itertools::Itertools;

const CONTEXT: usize = 2;

pub struct Mismatch {
    /// In it, `-` marks the answer's line and `+` the output's.
    pub report: String,
    /// The first line of the answer that differs, from 0.
    pub line: usize,
    /// The first word that differs is a large number.
    pub may_be_overflow: bool,
    /// It could be another right answer, if the problem has several.
    pub may_be_another_answer: bool,
}

/// A sum or a product that has wrapped round is seldom smaller than this, nor is its right value.
const LARGE_NUMBER: f64 = 1e6;

/// No integer type holds more. A longer word of digits is a string, such as a row of a grid.
const LARGEST_NUMBER: f64 = u128::MAX as f64;

/// A statement's sample is shorter than this. A longer answer is not gone through for a hint.
const LONGEST_SAMPLE: usize = 64 << 10;

/// `None` if the output passes.
pub fn mismatch(check: &Check, answer: &[u8], output: &[u8]) -> Option<Mismatch> {
    let exact = *check == Check::Exact;
    let (mut answer, mut output) = if exact {
        (answer.into(), output.into())
    } else {
        (unix_lines(without_marks(answer)), unix_lines(output))
    };
    // An answer pasted from a web page may have no-break spaces where the judge has plain ones.
    if !exact && str::from_utf8(&answer).is_ok_and(|text| text.contains('\u{a0}')) {
        for text in [&mut answer, &mut output] {
            *text = String::from_utf8_lossy(text).replace('\u{a0}', " ").into_bytes().into();
        }
    }
    let difference = check.difference(&answer, &output)?;
    let near_miss = near_miss(&answer, &output);
    let mut report = summary(&difference, &answer, &output, near_miss);
    report += &view(&difference, &answer, &output, exact);
    // A judge that minds a stray space minds letter case too.
    let may_allow_any_case = !check.ignores_case() && *check != Check::Presentation;
    match near_miss {
        Some(NearMiss::LetterCase) if answer.is_ascii() && may_allow_any_case => {
            report += "if the judge takes either case: `compare: tokens ignore-case`\n";
        }
        Some(NearMiss::Precision) if !matches!(check, Check::Float { .. }) => {
            report += "if the judge allows an error: `compare: float 1e-6`\n";
        }
        _ => {}
    }
    let may_be_overflow = differs_in_a_large_number(&answer, &output);
    let may_be_another_answer = near_miss.is_none()
        && !may_be_overflow
        && !matches!(check, Check::Float { .. })
        && answer.len() <= LONGEST_SAMPLE
        && is_another_list(&answer, &output);
    Some(Mismatch { report, line: difference.in_answer.0, may_be_overflow, may_be_another_answer })
}

/// What is wrong with the ends of the lines of an output that is otherwise right. Samples are often
/// trimmed, so a line break that the answer lacks is no fault.
pub fn presentation_error(answer: &[u8], output: &[u8]) -> Option<String> {
    let (answer, output) = (unix_lines(without_marks(answer)), unix_lines(output));
    let mut expected = answer.split(|&byte| byte == b'\n');
    for (number, line) in (1..).zip(output.split(|&byte| byte == b'\n')) {
        if expected.next() != Some(line) && line.last().is_some_and(u8::is_ascii_whitespace) {
            return Some(format!(
                "line {number} ends with a space: \"{}\"\n",
                clip(line, line.len())
            ));
        }
    }
    if output.last().is_some_and(|&last| last != b'\n') {
        return Some("the last line has no line break; print it with `println!`\n".into());
    }
    if final_blank_lines(&answer) > final_blank_lines(&output) {
        return Some("the answer ends with a blank line that the output lacks\n".into());
    }
    None
}

/// How many blank lines a text ends with.
pub fn final_blank_lines(text: &[u8]) -> usize {
    let text = without_marks(text);
    let end = unix_lines(&text[text.trim_ascii_end().len()..]);
    let breaks = end.iter().filter(|&&byte| byte == b'\n').count();
    // The first of them only ends the last line of text.
    breaks.saturating_sub(1)
}

fn differs_in_a_large_number(answer: &[u8], output: &[u8]) -> bool {
    let is_large = |word| {
        difference::is_integer(word)
            && difference::number(word)
                .is_some_and(|it| (LARGE_NUMBER..=LARGEST_NUMBER).contains(&it.abs()))
    };
    let mut pairs = difference::tokens(answer).zip(difference::tokens(output));
    let first = pairs.find(|((_, expected), (_, got))| expected != got);
    first.is_some_and(|((_, expected), (_, got))| is_large(expected) || is_large(got))
}

/// Tells whether the output has the answer's shape, and another list in it: `2 1 3` for `1 2 3`, or
/// the same lines in another order. One other value, as in `X = 6` for `X = 5`, is simply wrong.
fn is_another_list(answer: &[u8], output: &[u8]) -> bool {
    let words = |line| difference::tokens(line).map(|(_, word)| word);
    let mut most_changes = 0;
    for pair in lines(answer, false).zip_longest(lines(output, false)) {
        let Some((expected, got)) = pair.both() else { return false };
        if expected == got {
            continue;
        }
        if words(expected).count() != words(got).count() {
            return false;
        }
        let changes = words(expected).zip(words(got)).filter(|(a, b)| a != b).count();
        most_changes = most_changes.max(changes);
    }
    most_changes > 1 || has_lines_reordered(answer, output)
}

fn has_lines_reordered(answer: &[u8], output: &[u8]) -> bool {
    // Two kinds of line that have changed places, such as YES and NO, are a mistake.
    const FEWEST_KINDS: usize = 3;
    let [expected, got] = [answer, output].map(|text| lines(text, false).sorted().collect_vec());
    expected == got && expected.iter().dedup().count() >= FEWEST_KINDS
}

/// The one way in which an output differs from the answer.
#[derive(Clone, Copy)]
enum NearMiss {
    Spacing,
    LetterCase,
    Precision,
}

fn summary(
    difference: &Difference,
    answer: &[u8],
    output: &[u8],
    near_miss: Option<NearMiss>,
) -> String {
    let first = difference.in_output.0 + 1;
    let mut summary = match (difference.unit, difference.count) {
        (Unit::Lines, 1) => format!("1 line differs: line {first}"),
        (Unit::Lines, count) => format!("{count} lines differ, the first is line {first}"),
        (Unit::Words, 1) => format!("1 word differs, on line {first}"),
        (Unit::Words, count) => format!("{count} words differ, the first on line {first}"),
    };
    let word_count = |text| difference::tokens(text).count();
    let (noun, expected, got) = match difference.unit {
        Unit::Lines => ("line", line_count(answer), line_count(output)),
        Unit::Words => ("word", word_count(answer), word_count(output)),
    };
    if expected != got {
        let plural = if expected == 1 { "" } else { "s" };
        summary += &format!("; expected {expected} {noun}{plural}, got {got}");
    }
    summary += match near_miss {
        Some(NearMiss::Spacing) => "; only spacing differs",
        Some(NearMiss::LetterCase) => "; only letter case differs",
        Some(NearMiss::Precision) => "; only precision differs",
        None => "",
    };
    summary + " (- expected, + got)\n"
}

fn near_miss(answer: &[u8], output: &[u8]) -> Option<NearMiss> {
    let ink = |text| <[u8]>::iter(text).filter(|byte| !byte.is_ascii_whitespace());
    let all_tokens = |alike: fn(&[u8], &[u8]) -> bool| {
        let mut pairs = difference::tokens(answer).zip_longest(difference::tokens(output));
        pairs.all(|pair| pair.both().is_some_and(|((_, a), (_, b))| a == b || alike(a, b)))
    };
    if answer == output {
        None
    } else if ink(answer).eq(ink(output)) {
        Some(NearMiss::Spacing)
    } else if all_tokens(same_but_for_case) {
        Some(NearMiss::LetterCase)
    } else if all_tokens(same_but_for_precision) {
        Some(NearMiss::Precision)
    } else {
        None
    }
}

fn same_but_for_case(a: &[u8], b: &[u8]) -> bool {
    String::from_utf8_lossy(a).to_lowercase() == String::from_utf8_lossy(b).to_lowercase()
}

/// One is the other rounded, or they agree to four figures.
fn same_but_for_precision(a: &[u8], b: &[u8]) -> bool {
    let decimals = |token: &[u8]| token.iter().skip_while(|&&byte| byte != b'.').skip(1).count();
    let (Some(x), Some(y)) = (difference::number(a), difference::number(b)) else { return false };
    let rounding = match decimals(a).min(decimals(b)) {
        0 => 0.0,
        places => 0.51 * 0.1f64.powi(places.min(99) as i32),
    };
    !(difference::is_integer(a) && difference::is_integer(b))
        && (x - y).abs() <= rounding.max(1e-4 * x.abs().clamp(0.1, 1000.0))
}

fn view(difference: &Difference, answer: &[u8], output: &[u8], exact: bool) -> String {
    let Difference { in_answer: (left, left_column), in_output: (right, right_column), .. } =
        *difference;
    let width = (left.max(right) + CONTEXT + 1).to_string().len();
    let row = |sign: char, index: usize, line: Option<&[u8]>, focus: usize| {
        let text = line.map_or("(no more lines)".into(), |line| clip(line, focus));
        format!("{sign} {:width$} | {text}\n", index + 1)
    };
    let first = left.saturating_sub(CONTEXT);
    let (mut expected, mut got) =
        (lines(answer, exact).skip(first), lines(output, exact).skip(right));
    let mut view: String = (first..left).map(|index| row(' ', index, expected.next(), 0)).collect();
    view += &row('-', left, expected.next(), left_column);
    view += &row('+', right, got.next(), right_column);
    for (on, (expected, got)) in (1..=CONTEXT).zip(expected.zip(got)) {
        view += &row(if expected == got { ' ' } else { '-' }, left + on, Some(expected), 0);
        if expected != got {
            view += &row('+', right + on, Some(got), 0);
        }
    }
    view
}
