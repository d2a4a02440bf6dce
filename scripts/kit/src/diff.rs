//! A short report of how an output differs from the answer.

use crate::compare::{
    self, Difference, by_lines, by_tokens, line_count, lines, unix_lines, without_marks,
};
use crate::rules::{Check, Letters};
use crate::text::clip;
use itertools::Itertools;

const CONTEXT: usize = 2;

/// `None` if the output passes. In the report, `-` marks the answer's line and `+` the output's.
pub fn report(check: &Check, answer: &[u8], output: &[u8]) -> Option<String> {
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
    let difference = match *check {
        Check::Tokens(Letters::AsTheyAre) => by_tokens(&answer, &output, |a, b| a == b),
        Check::Tokens(Letters::AnyCase) => {
            by_tokens(&answer, &output, <[u8]>::eq_ignore_ascii_case)
        }
        Check::Lines(Letters::AnyCase) => {
            by_lines(&answer.to_ascii_lowercase(), &output.to_ascii_lowercase(), false)
        }
        Check::Float { absolute, relative } => {
            by_tokens(&answer, &output, |a, b| compare::within(absolute, relative, a, b))
        }
        _ if answer == output => None,
        _ => by_lines(&answer, &output, exact),
    }?;
    let mut report = summary(&difference, &answer, &output);
    report += &view(&difference, &answer, &output, exact);
    if report.contains("only letter case") && answer.is_ascii() && !check.ignores_case() {
        report += "if the judge takes either case: `compare: tokens ignore-case`\n";
    }
    Some(report)
}

fn summary(difference: &Difference, answer: &[u8], output: &[u8]) -> String {
    let first = difference.in_output.0 + 1;
    let mut summary = match difference.lines {
        1 => format!("1 line differs: line {first}"),
        count => format!("{count} lines differ, the first is line {first}"),
    };
    let (expected, got) = (line_count(answer), line_count(output));
    if expected != got {
        summary += &format!("; expected {expected} lines, got {got}");
    }
    if let Some(only) = near_miss(answer, output) {
        summary += &format!("; only {only} differs");
    }
    summary + " (- expected, + got)\n"
}

fn near_miss(answer: &[u8], output: &[u8]) -> Option<&'static str> {
    let ink = |text| <[u8]>::iter(text).filter(|byte| !byte.is_ascii_whitespace());
    let all_tokens = |alike: fn(&[u8], &[u8]) -> bool| {
        let mut pairs = compare::tokens(answer).zip_longest(compare::tokens(output));
        pairs.all(|pair| pair.both().is_some_and(|((_, a), (_, b))| a == b || alike(a, b)))
    };
    if answer == output {
        None
    } else if ink(answer).eq(ink(output)) {
        Some("spacing")
    } else if all_tokens(same_but_for_case) {
        Some("letter case")
    } else {
        all_tokens(same_but_for_precision).then_some("precision")
    }
}

fn same_but_for_case(a: &[u8], b: &[u8]) -> bool {
    String::from_utf8_lossy(a).to_lowercase() == String::from_utf8_lossy(b).to_lowercase()
}

/// One is the other rounded, or they agree to four figures.
fn same_but_for_precision(a: &[u8], b: &[u8]) -> bool {
    let decimals = |token: &[u8]| token.iter().skip_while(|&&byte| byte != b'.').skip(1).count();
    let (Some(x), Some(y)) = (compare::number(a), compare::number(b)) else { return false };
    let rounding = match decimals(a).min(decimals(b)) {
        0 => 0.0,
        places => 0.51 * 0.1f64.powi(places.min(99) as i32),
    };
    !(compare::is_integer(a) && compare::is_integer(b))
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
