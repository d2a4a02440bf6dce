//! What callers of an earlier release use: `Header`, `Comparison`, `Case` and the table of judges.

use judge_kit::compare::Comparison;
use judge_kit::header::Header;
use judge_kit::judges::{Edition, Judges};
use pretty_assertions::assert_eq;
use std::time::Duration;

fn parse(source: &str) -> Result<Header, String> {
    Header::parse(source, &Judges::load("".as_ref()).unwrap()).map_err(|error| format!("{error:#}"))
}

#[test]
fn settings_are_read_and_the_editorial_is_not() {
    let header = parse(
        "#![allow(unused)]\r\n//! # Title\r\n//!\r\n//! - judge: Kattis\r\n//! - url: <https://a.example/b>\r\n\
         //! - time-limit: 500 ms\r\n//! - memory-limit: 1 GB\r\n//! - compare: float 1e-6\r\n//!\r\n\
         //! Prose.\r\n//!\r\n//! - first: a point of the editorial\r\nfn main() {}\r\n//! - judge: x",
    );
    let expected = Header {
        title: Some("Title".into()),
        judge: Judges::load("".as_ref()).unwrap().named("kattis").ok().cloned(),
        url: Some("https://a.example/b".into()),
        time_limit: Duration::from_millis(500),
        memory_limit_mb: 1024,
        compare: Comparison::Float(1e-6),
        ..Header::default()
    };
    assert_eq!(header, Ok(expected));
    assert_eq!(parse("fn main() {}"), Ok(Header::default()));
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    for (source, error) in [
        ("//! - time-limt: 1 s", "1: unknown key \"time-limt\"; did you mean `time-limit`?"),
        ("//! Prose.\n//! - time_limit: 1", "2: unknown key \"time_limit\"; did you mean"),
        ("\n//! - judge: becrowd", "2: unknown judge \"becrowd\"; did you mean `beecrowd`?"),
        ("//! - time-limit: NaN", "1: expected a time"),
        ("//! - memory-limit: 5 kg", "1: expected a size"),
        ("//! - compare: float", "1: expected a tolerance"),
        ("//! - compare: token", "1: expected lines, tokens"),
        ("//! - url: a\n//! - url: b", "2: `url` is given twice"),
        ("//! - url: a\n//! - time-limit 1", "2: expected `- key: value`"),
    ] {
        let found = parse(source).unwrap_err();
        assert!(found.starts_with(error), "{found}");
    }
}

#[test]
fn a_project_overrides_single_keys_and_adds_judges() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("judges.toml");
    std::fs::write(&file, "\u{feff}[beecrowd]\r\neditions = [2018]\r\n[mine]\r\nlimit = 9")
        .unwrap();
    let judges = Judges::load(&folder.path().join("problems")).unwrap();
    let beecrowd = judges.named("beecrowd").unwrap();
    assert_eq!(
        (beecrowd.rustc.as_deref(), &beecrowd.editions[..]),
        (Some("1.48"), &[Edition::E2018][..])
    );
    assert_eq!(judges.named("mine").unwrap().limit, Some(9));

    std::fs::write(&file, "[beecrowd]\nrustcc = 1").unwrap();
    let error = format!("{:#}", Judges::load(folder.path()).err().unwrap());
    assert!(error.contains("line 2") && error.contains("rustcc"), "{error}");
}

#[test]
fn a_saved_output_is_forgiven_its_marks_and_a_case_is_a_pair_of_files() {
    use judge_kit::referee::{Referee, Verdict};
    let referee = Referee::new(Header::default(), "", "".as_ref(), "".as_ref()).unwrap();
    assert_eq!(referee.compare(b"", "\u{feff}a".as_ref(), b"a").0, Verdict::Ac);
    let case = judge_kit::samples::Case { name: "1".into(), input: None, answer: None };
    assert_eq!(referee.judge("a".as_ref(), &case).report, "no input file 1.in\n");
}
