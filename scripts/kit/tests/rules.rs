//! Headers as people write them, the ways to pair files, and decimals.

use itertools::Itertools;
use judge_kit::header::Header;
use judge_kit::judges::Judges;
use judge_kit::referee::{Referee, Verdict};
use judge_kit::samples;
use judge_kit::settings::Settings;
use pretty_assertions::assert_eq;
use std::fs;
use std::time::Duration;

fn parse(source: &str) -> Settings {
    Settings::parse(source, &Judges::load("".as_ref()).unwrap()).unwrap()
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
        let settings = parse(source);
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
        let settings = parse(source);
        assert!(
            settings.rules == Default::default() && settings.warnings[0].starts_with(warning),
            "{settings:?}"
        );
    }
    assert_eq!(
        parse("//! Prose.\n//!\n//! - input: two numbers\n//! Output: one."),
        Settings::default()
    );
}

#[test]
fn a_header_refuses_a_rule_that_it_cannot_hold() {
    for source in ["//! - interactor: rust", "//! - input: a.in", "//! - compare: any"] {
        assert!(Header::parse(source, &Judges::load("".as_ref()).unwrap()).is_err(), "{source}");
    }
}

#[test]
fn every_way_of_pairing_files() {
    let folder = tempfile::tempdir().unwrap();
    let files = "1.in 1.ans 1.out 3.in.txt 3.out.txt input4.txt output4.txt in/five.txt out/five.txt 06 06.a \
        in/7.in out/7.out output.txt case8.expected notes.md";
    for file in files.split_whitespace().map(|file| folder.path().join(file)) {
        fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(&file, "")).unwrap();
    }
    let listing = samples::list(folder.path()).unwrap();
    let whole = listing.cases.iter().filter(|case| case.input.is_some() && case.answer.is_some());
    assert_eq!(whole.map(|case| &case.name).sorted().join(" "), "06 1 3 7 five input4");
    assert_eq!(listing.cases.len(), 6);
    let unused = listing.unused.iter().map(|file| file.file_name().unwrap().to_str().unwrap());
    assert_eq!(unused.sorted().join(" "), "1.out case8.expected output.txt");
}

#[test]
#[cfg(unix)]
fn links_are_followed_and_a_loop_ends() {
    let [folder, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(elsewhere.path().join("1.in"), "").unwrap();
    std::os::unix::fs::symlink(&elsewhere, folder.path().join("linked")).unwrap();
    std::os::unix::fs::symlink(&folder, elsewhere.path().join("back")).unwrap();
    assert_eq!(
        samples::cases(folder.path()).unwrap().iter().map(|case| &case.name).collect_vec(),
        ["linked/1"]
    );
}

#[test]
fn decimals_and_words_under_float() {
    let header = Header { compare: "float 1e-6".parse().unwrap(), ..Header::default() };
    let referee = Referee::new(header, "", "".as_ref(), "".as_ref()).unwrap();
    for (answer, output, verdict) in [
        ("Nan", "Nan", Verdict::Ac),
        ("Inf", "inf", Verdict::Wa),
        ("1000000000", "1000000000.0001", Verdict::Ac),
        ("1000000000.0001", "1000000000", Verdict::Ac),
        ("1000000000", "1000000001", Verdict::Wa),
    ] {
        assert_eq!(
            referee.compare(b"", output.as_bytes(), answer.as_bytes()).0,
            verdict,
            "{answer} {output}"
        );
    }
}
