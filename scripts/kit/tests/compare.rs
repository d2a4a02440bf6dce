//! Comparisons and their reports, as `judge test` gets them: from a run of a real program.

use judge_kit::case::TestCase;
use judge_kit::printable::excerpt;
use judge_kit::program::Workshop;
use judge_kit::referee::{Referee, Verdict};
use judge_kit::rules::Rules;
use pretty_assertions::assert_eq;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// It prints what follows the `|` that starts its input.
static PRINTER: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("printer.rs");
    let main = "fn main() { print!(\"{}\", std::io::read_to_string(std::io::stdin()).unwrap().split_once('|').unwrap().1) }";
    std::fs::write(&source, main).unwrap();
    let program = source.with_extension("exe");
    assert!(Command::new("rustc").arg(&source).arg("-o").arg(&program).status().unwrap().success());
    program
});

/// The verdict, and the report up to the input.
fn compare(how: &str, answer: &str, output: &str) -> (Verdict, String) {
    let rules = Rules { check: Some(how.parse().unwrap()), ..Rules::default() };
    let referee = Referee::new(rules, "", &Workshop::new("".as_ref(), "".as_ref())).unwrap();
    let outcome =
        referee.trial(&PRINTER, &TestCase::of_text("", format!("|{output}"), Some(answer))).outcome;
    (outcome.verdict, outcome.report.split("input:").next().unwrap().into())
}

#[test]
fn what_each_comparison_forgives() {
    for (how, answer, output, passes) in [
        ("lines", "a b\r\nc \r\n\r\n\x1a", "a b\nc", true),
        ("lines", "\u{feff}a", "a", true),
        ("lines", "a", "\u{feff}a", false),
        ("lines", "a", "a\x1a", false),
        ("lines ignore-case", "Yes", "YES", true),
        ("any", "a", "b", true),
        ("lines", "a\u{a0}b\rc\r", "a b \t\nc\n\n", true),
        ("lines", "a b", "a\u{a0}b", false),
        ("lines", "a b", "a\nb", false),
        ("lines", "a\n\nb", "a\nb", false),
        ("lines", "a", " a", false),
        ("lines", "Yes", "YES", false),
        ("lines", "a", "", false),
        ("tokens", "a b\n", " a\n\nb", true),
        ("tokens", "a b", "a b c", false),
        ("exact", "a\n", "a\n", true),
        ("exact", "a\n", "a", false),
        ("exact", "a\n", "a\r\n", false),
        ("float 1e-6", "Case 1: 0.333333", "Case 1: 0.33333333", true),
        ("float 1e-6", "0.000001", "0.000002", true),
        ("float 1e-6", "5000000.0", "5000001.0", true),
        ("float 1e-6", "1", "1.000000", true),
        ("float 1e-6", "0.5", "0.50001", false),
        ("float 1e-6", "0.5 1.5", "0.5", false),
        ("float 1e-6", "1000000007", "1000000008", false),
        ("float 1e-6", "1000000007", "1000000008.0", false),
        ("float 1e-6", "100000000000000001", "100000000000000000.0", false),
        ("float 1e-6", "0.5", "NaN", false),
        ("float 1e-6", "NaN", "NaN", false),
        ("float 1e-6", "Nan", "Nan", true),
        ("float 1e-6", "Inf", "inf", false),
        ("float 1e-6", "1000000000", "1000000000.0001", true),
        ("float 1e-6", "1000000000.0001", "1000000000", true),
        ("float 1e-6", "1e308", "inf", false),
    ] {
        let expected = if passes { Verdict::Ac } else { Verdict::Wa };
        assert_eq!(compare(how, answer, output).0, expected, "{how}: {answer:?} and {output:?}");
    }
}

#[test]
fn a_report_shows_the_first_difference_in_context() {
    let (_, report) = compare("lines", "a\nb\nc\nd\ne\nf\ng\n", "a\nb\nc\n\x1b[2J\ne\nf\nx\n");
    let expected = r"2 lines differ, the first is line 4 (- expected, + got)
  2 | b
  3 | c
- 4 | d
+ 4 | \u{1b}[2J
  5 | e
  6 | f
";
    assert_eq!(report, expected);
}

#[test]
fn a_report_stays_short_and_still_shows_the_difference() {
    let answer = "12345 ".repeat(100_000);
    let (_, report) = compare("lines", &format!("{answer}right"), &format!("{answer}wrong"));
    assert!(report.len() < 400 && report.contains("right") && report.contains("wrong"), "{report}");

    let row = "10".repeat(100);
    let (_, report) = compare("tokens", &format!("{row}777{row}"), &format!("{row}888{row}"));
    assert!(report.contains("777") && report.contains("888"), "{report}");
}

#[test]
fn a_hint_is_given_only_where_it_can_be_true() {
    let row = "1".repeat(50);
    for (how, answer, output, hint, is_given) in [
        ("lines", "Yes", "YES", "ignore-case", true),
        ("presentation", "Yes", "YES", "ignore-case", false),
        ("lines", "4000000000", "-294967296", "overflow", true),
        ("lines", &format!("{row}0"), &format!("{row}1"), "overflow", false),
    ] {
        let (_, report) = compare(how, answer, output);
        assert_eq!(report.contains(hint), is_given, "{report}");
    }
}

#[test]
fn a_near_miss_is_named() {
    for (answer, output, hint) in [
        ("Yes\n", "YES\n", Some("letter case")),
        ("1 2\n", "1\n2\n", Some("spacing")),
        ("0.33\n", "0.333333\n", Some("precision")),
        ("2\n", "2.00\n", Some("precision")),
        ("0.3\n", "0.4\n", None),
        ("1000000007\n", "1000000008\n", None),
    ] {
        let (_, report) = compare("lines", answer, output);
        let named = report.split_once("only ").and_then(|(_, rest)| rest.split_once(" differs"));
        assert_eq!(named.map(|(hint, _)| hint), hint, "{report}");
    }
}

#[test]
fn a_long_line_is_cut_between_characters() {
    for letter in ["é", "あ", "🐴"] {
        for start in ["", "x", "xx", "xxx"] {
            let line = format!("{start}{}", letter.repeat(200));
            let (_, report) =
                compare("lines", &format!("{line}a{line}"), &format!("{line}b{line}"));
            let shown = report + &excerpt("input", line.as_bytes(), 1);
            assert!(shown.contains(&format!("{letter}...")), "{shown}");
            assert!(!shown.contains(char::REPLACEMENT_CHARACTER), "{shown}");
        }
    }
}

#[test]
fn a_comparison_of_words_counts_words() {
    for (answer, output, start) in [
        ("1\n2\n3\n", "1 5 6\n", "2 words differ, the first on line 1 ("),
        ("1 2 3\n", "1 9\n", "2 words differ, the first on line 1; expected 3 words, got 2 ("),
        ("1 2 3\n", "1 2\n", "1 word differs, on line 1; expected 3 words, got 2 ("),
        ("1\n2\n3\n", "1\n2\n", "1 word differs, on line 3; expected 3 words, got 2 ("),
        ("1\n", "1 2\n", "1 word differs, on line 1; expected 1 word, got 2 ("),
        ("1\n", "", "1 word differs, on line 1; expected 1 word, got 0 ("),
    ] {
        for how in ["tokens", "float 1e-6"] {
            let (_, report) = compare(how, answer, output);
            assert!(report.starts_with(start), "{report}");
        }
    }
}

#[test]
fn a_checkers_failure_is_excused_only_if_the_missing_answer_is_its_cause() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("needs-an-answer");
    let checker = "pub fn check(_: &str, output: &str, answer: &str) -> Result<(), String> {
        let number = |text: &str| text.parse::<i32>().unwrap();
        if number(output) == number(answer) { Ok(()) } else { Err(String::new()) }
    }";
    std::fs::create_dir_all(folder.join("checkers")).unwrap();
    std::fs::write(folder.join("checkers/a.rs"), checker).unwrap();
    let rules = Rules { check: Some("checker".parse().unwrap()), ..Rules::default() };
    let referee = Referee::new(rules, "a", &Workshop::new(&folder, &folder)).unwrap();
    for (output, answer, verdict) in [
        ("7", None, Verdict::Ran),
        ("", None, Verdict::Fail),
        ("seven", None, Verdict::Fail),
        ("7", Some(""), Verdict::Fail),
    ] {
        let trial = referee.trial(&PRINTER, &TestCase::of_text("", format!("|{output}"), answer));
        assert_eq!(trial.outcome.verdict, verdict, "{output:?} and {answer:?}");
    }
}
