//! Headers as people write them, and the table of judges.

use judge_kit::check::Check;
use judge_kit::judges::{Edition, Judges};
use judge_kit::rules::Rules;
use judge_kit::settings::Settings;
use judge_kit::version::Version;
use pretty_assertions::assert_eq;
use std::time::Duration;

fn parse(source: &str) -> Result<Settings, String> {
    Settings::parse(source, &Judges::load("".as_ref()).unwrap())
        .map_err(|error| format!("{error:#}"))
}

#[test]
fn settings_are_read_and_the_editorial_is_not() {
    let header = parse(
        "#![allow(unused)]\r\n//! # Title\r\n//!\r\n//! - judge: Kattis\r\n//! - url: <https://a.example/b>\r\n\
         //! - time-limit: 500 ms\r\n//! - memory-limit: 1 GB\r\n//! - compare: float 1e-6\r\n//!\r\n\
         //! Prose.\r\n//!\r\n//! - first: a point of the editorial\r\nfn main() {}\r\n//! - judge: x",
    );
    let expected = Settings {
        title: Some("Title".into()),
        judge: Judges::load("".as_ref()).unwrap().named("kattis").ok().cloned(),
        url: Some("https://a.example/b".into()),
        rules: Rules {
            time_limit: Some(Duration::from_millis(500)),
            memory_limit_mb: Some(1024),
            check: Some(Check::Float { absolute: 1e-6, relative: 1e-6 }),
            ..Rules::default()
        },
        ..Settings::default()
    };
    assert_eq!(header.map(|read| Settings { warnings: Vec::new(), ..read }), Ok(expected));
    assert_eq!(parse("fn main() {}"), Ok(Settings::default()));
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    for (source, error) in [
        ("//! - time-limt: 1 s", "1: unknown key \"time-limt\"; did you mean `time-limit`?"),
        ("//! Prose.\n//! - time_limit: 1", "2: unknown key \"time_limit\"; did you mean"),
        ("\n//! - judge: becrowd", "2: unknown judge \"becrowd\"; did you mean `beecrowd`?"),
        ("//! - Level: easy\n//! - Timelimt: 1 s", "2: unknown key \"timelimt\"; did you mean"),
        ("//! - memory: 64 MB", "1: unknown key \"memory\"; did you mean `memory-limit`?"),
        ("//! - ouput: cow.out", "1: unknown key \"ouput\"; did you mean `output`?"),
        ("//! - input: data/cow.in", "1: expected a file name"),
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
        (beecrowd.rustc, &beecrowd.editions[..]),
        (Some(Version::new(48)), &[Edition::E2018][..])
    );
    assert_eq!(judges.named("mine").unwrap().limit, Some(9));

    std::fs::write(&file, "[beecrowd]\nrustcc = 1").unwrap();
    let error = format!("{:#}", Judges::load(folder.path()).err().unwrap());
    assert!(error.contains("line 2") && error.contains("rustcc"), "{error}");
}

#[test]
fn a_setting_is_applied_however_it_is_written() {
    for source in [
        "/* A /* nested */\n comment. */\n//! - time-limit: 1 s",
        "#![allow(\n    unused,\n)]\n//! - time-limit: 1 s",
        "#!/usr/bin/env run\n//! * time-limit: 1 s",
        "//! time-limit: 1 s",
        "/// - time-limit: 1 s\nfn main() {}",
        "/*!\n * - Time-Limit: 1 s\n */",
    ] {
        let settings = parse(source).unwrap();
        assert_eq!(
            (settings.rules.time_limit, settings.warnings),
            (Some(Duration::from_secs(1)), vec![]),
            "{source}"
        );
    }
}

#[test]
fn what_may_be_prose_gets_a_warning_that_names_the_key() {
    for (source, warning) in [
        ("//! judge: by the size of the answer", "1: `judge` is not applied"),
        ("// - time-limit: 1 s", "1: `time-limit` is not applied"),
        ("use std::io;\n/// - memory-limit: 9 MB", "2: `memory-limit` is not applied"),
        ("//! Time limit: 1 s", "1: `Time limit` is not applied"),
    ] {
        let settings = parse(source).unwrap();
        assert!(
            settings.rules == Default::default() && settings.warnings[0].starts_with(warning),
            "{settings:?}"
        );
    }
    assert_eq!(
        parse("//! Prose.\n//!\n//! - input: two numbers\n//! Output: one.").unwrap(),
        Settings::default()
    );
}

#[test]
fn the_users_own_items_are_their_text() {
    let expected = parse("//! - judge: cses").unwrap();
    for item in [
        "Level: easy",
        "Time: O(n log n)",
        "Input: N",
        "Output: 1..n",
        "Compare: a with b",
        "Time limit: tight, so read quickly",
        "output: the sum of them",
        "Lesson: check for overflow",
        "https://example.com/1",
        "solved in the last minute",
        "compare the two ends of the list",
    ] {
        assert_eq!(parse(&format!("//! - {item}\n//! - judge: cses")).unwrap(), expected, "{item}");
    }
}
