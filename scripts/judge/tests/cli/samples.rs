//! `judge test` on sample folders as people keep them, and with checkers.

use crate::project::{ECHO, Project, eventually};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs::File;

fn echo(name: &str, header: &str) -> Project {
    Project::new(name, &format!("--- src/bin/echo-1.rs\n{header}\n{ECHO}"))
}

#[test]
fn files_are_found_and_read_however_they_were_saved() {
    let project = echo("files", "");
    let utf16 = "\u{feff}\u{e9} 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    for (file, bytes) in [
        ("case 10.IN", &b"a"[..]),
        ("case 10.ANS", b"\xef\xbb\xbfa \r\n\r\n"),
        ("case 9.in", &utf16),
        ("case 9.out", "\u{e9} 1".as_bytes()),
        ("secret/1.2.in", "\u{e9} 1".as_bytes()),
        ("secret/1.2.Out", &utf16),
        ("._1.in", b"\0"),
        ("notes.txt", b""),
    ] {
        project.write(&format!("my tests/{file}"), bytes);
    }
    let ran =
        project.judge(&["test", "ECHO", "--dir", "my tests"]).expect(0, &["3 passed, 0 failed"]);
    let names = ran
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("AC    echo-1/")?.split("  ").next());
    assert_eq!(names.collect_vec(), ["case 9", "case 10", "secret/1.2"]);
    assert!(!ran.stdout.contains('\x1b'));
}

#[test]
fn what_cannot_be_judged_never_passes() {
    let project = echo("errors", "");
    project.judge(&["test"]).expect(2, &["no samples"]);
    project.judge(&["test", "ehco-1"]).expect(2, &["did you mean `echo-1`?"]);
    project.write("samples/echo-1/1.in", "a");
    project.write("samples/echo-1/2.out", "a");
    project.judge(&["test"]).expect(2, &["no answer file 1.out or 1.ans", "no input file 2.in"]);

    project.sample("echo-1/1", "a", "a");
    project.sample("echo-1/2", "Yes", "YES");
    project.write("src/bin/echo-2.rs", "fn main() { broken }");
    project.sample("echo-2/1", "a", "a");
    project.judge(&["test", "echo"]).expect(2, &["could be echo-1, echo-2"]);
    let said =
        ["only letter case differs", "input:\n          Yes", "1 passed, 2 failed (1 WA, 1 CE)"];
    project.judge(&["test"]).expect(1, &said);

    project.write("src/bin/echo-2.rs", format!("//! # Title\n//! - time-limt: 1\n{ECHO}"));
    project.judge(&["test", "echo-2"]).expect(2, &["echo-2.rs:2: unknown key"]);
}

#[test]
fn a_rust_checker_judges_tests_and_bundles() {
    let project = echo("checker", "//! - compare: checker");
    project.sample("echo-1/1", "4", "any even number");
    project.judge(&["test"]).expect(2, &["needs", "checkers"]);
    project.write(
        "checkers/echo-1.rs",
        "pub fn check(_: &str, output: &str, _: &str) -> Result<(), String> {
            if output.parse::<u8>().unwrap() % 2 == 0 { Ok(()) } else { Err(\"it is odd\".into()) }
        }",
    );
    project.judge(&["bundle", "echo"]).expect(0, &[]);
    project.sample("echo-1/2", "5", "");
    project.judge(&["bundle", "echo"]).expect(1, &["it is odd"]);
    project.sample("echo-1/3", "x", "");
    project
        .judge(&["test"])
        .expect(2, &["the checker failed", "1 passed, 2 failed (1 WA, 1 FAIL)"]);
}

#[test]
#[cfg(unix)]
fn outside_checkers_follow_testlib_and_kattis() {
    use std::os::unix::fs::PermissionsExt;
    let project = echo("outside", "//! - compare: testlib my checker");
    // Each exits with the status that the output names, if it got the files in the right order.
    project.write(
        "my checker",
        "#!/bin/sh\ngrep -q answer \"$3\" && echo because >&2 && exit $(cat \"$2\")",
    );
    project.write(
        "validator",
        "#!/bin/sh\ngrep -q answer \"$2\" && echo since > \"$3/judgemessage.txt\" && exit $(cat)",
    );
    for script in ["my checker", "validator"] {
        std::fs::set_permissions(project.root.join(script), PermissionsExt::from_mode(0o755))
            .unwrap();
    }
    for status in ["0", "1", "2", "3", "7", "42", "43"] {
        project.sample(&format!("echo-1/{status}"), status, "answer");
    }
    let verdicts = |flags: &[&str], reason| {
        let ran = project.judge(&[&["test"], flags].concat()).expect(2, &[reason]);
        ran.stdout
            .lines()
            .filter(|line| line.contains(" echo-1/"))
            .map(|line| line[..5].trim())
            .join(" ")
    };
    assert_eq!(verdicts(&[], "because"), "AC WA WA FAIL WA FAIL FAIL");
    assert_eq!(
        verdicts(&["--compare=kattis validator"], "since"),
        "FAIL FAIL FAIL FAIL FAIL AC WA"
    );
}

#[test]
fn watch_runs_again_on_a_save() {
    let project = echo("watch", "");
    project.sample("echo-1/1", "a", "b");
    let log = File::create(project.root.join("log")).unwrap();
    let mut judge = project
        .command(&["test", "--watch"])
        .stderr(log.try_clone().unwrap())
        .stdout(log)
        .spawn()
        .unwrap();
    eventually(|| project.read("log").contains("0 passed"));
    project.write("src/bin/echo-1.rs", "fn main() { print!(\"b\") }");
    eventually(|| project.read("log").contains("1 passed"));
    project.sample("echo-1/new folder/1", "a", "b");
    eventually(|| project.read("log").contains("2 passed"));
    project.write("Cargo.toml", project.read("Cargo.toml") + "\nhalf written");
    eventually(|| project.read("log").contains("cannot read the Cargo project"));
    judge.kill().and_then(|()| judge.wait()).unwrap();
}

#[test]
fn run_passes_input_and_status_through() {
    let project = Project::new(
        "run",
        &format!(
            "--- src/bin/echo.rs\n{ECHO}\n--- src/bin/quit.rs\nfn main() {{ std::process::exit(7) }}"
        ),
    );
    project.write("typed", "hello");
    let output = project
        .command(&["run", "echo"])
        .stdin(File::open(project.root.join("typed")).unwrap())
        .output();
    assert_eq!(output.unwrap().stdout, b"hello");
    project.judge(&["run", "quit"]).expect(7, &[]);
}

#[test]
fn a_checker_is_built_again_when_its_module_changes() {
    let project = echo("checker-module", "//! - compare: checker");
    project.write("samples/echo-1/no answer.in", "a\r\n");
    project.write(
        "checkers/echo-1.rs",
        "#[path = \"rules/rule.rs\"] mod rule;
        pub fn check(input: &str, _: &str, _: &str) -> Result<(), String> { assert_eq!(input, \"a\\n\"); rule::RULE }",
    );
    project.write("checkers/rules/rule.rs", "pub const RULE: Result<(), String> = Ok(());");
    project.judge(&["test"]).expect(0, &["1 passed"]);
    project.write(
        "checkers/rules/rule.rs",
        "pub const RULE: Result<(), String> = Err(String::new());",
    );
    project.judge(&["test"]).expect(1, &["1 WA"]);
}

#[test]
fn a_mark_is_forgiven_in_an_answer_and_not_in_an_output() {
    let project = Project::new("marks", "");
    project.sample("a/1", "", "a");
    for mark in ["\\u{feff}a", "a\\x1a"] {
        project.write("src/bin/a.rs", format!("fn main() {{ print!(\"{mark}\") }}"));
        project.judge(&["test"]).expect(1, &["1 WA"]);
    }
}

#[test]
fn answers_that_are_not_one_text() {
    let project = echo("not-one-text", "");
    project.sample("echo-1/1", "Yes  no", "YES NO");
    project.judge(&["test", "--compare=tokens"]).expect(1, &["1 WA"]);
    project.judge(&["test", "--compare=lines ignore-case"]).expect(1, &["1 WA"]);
    project.judge(&["test", "--compare=tokens ignore-case"]).expect(0, &[]);
    project.sample("echo-1/1", "Yes", "YES");
    project.judge(&["test"]).expect(1, &["only letter case differs", "ignore-case"]);

    project.write("samples/echo-1/2.in", "new");
    project.judge(&["test", "--compare=any"]).expect(0, &["2 passed"]);
    project
        .judge(&["test", "--case=2"])
        .expect(2, &["ERROR", " ms", "output:\n          new", "1 failed"]);
    project.judge(&["test", "--case=3"]).expect(2, &["there is no case"]);
    project.judge(&["test", "--save-answers"]).expect(1, &["1 answer saved"]);
    assert_eq!(
        [project.read("samples/echo-1/1.out"), project.read("samples/echo-1/2.out")],
        ["YES", "new"]
    );
}

#[test]
fn debugging() {
    let source = "fn inner(x: u8) { debug_assert!(x > 1, \"too small\") }
        fn main() { eprintln!(\"{}\", \"a note\\n\".repeat(20_000)); inner(std::env::args().count() as u8) }";
    let project =
        Project::new("debug", &format!("--- src/bin/a.rs\n{source}\n--- src/bin/b.rs\n{ECHO}"));
    project.sample("a/1", "", "");
    project.write("src/bin/a.rs", source);
    project
        .judge(&["test", "--last", "--stderr"])
        .expect(0, &["AC    a/1", "a note", "earlier bytes cut"]);
    for command in ["test", "run"] {
        let status = if command == "run" { 101 } else { 1 };
        let ran = project
            .judge(&[command, "a", "--debug"])
            .expect(status, &["too small", "a::inner", "a::main"]);
        assert!(!ran.stdout.contains("/rustc/") && !ran.stderr.contains("/rustc/"));
    }
}
