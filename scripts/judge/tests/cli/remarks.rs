//! What a report says beside the verdict.

use crate::project::{ECHO, Project, Ran};
use pretty_assertions::assert_eq;

fn with_source(name: &str, source: &str) -> Project {
    Project::new(name, &format!("--- src/bin/a.rs\n{source}"))
}

#[test]
fn a_long_stderr_is_cut_between_characters() {
    let source = r#"fn main() { eprint!("{}", "あ".repeat(30_000)) }"#;
    let project = with_source("stderr-cut", source);
    project.sample("a/1", "", "");
    project.judge(&["test", "--stderr"]).expect(0, &["earlier bytes cut"]).without("\u{fffd}");
}

#[test]
fn a_blank_line_that_the_answer_lacks_is_remarked_on_once_and_shown() {
    let project = with_source("blank-line", &format!("//! - judge: beecrowd\n{ECHO}"));
    project.sample("a/1", "1\n\n", "1\n");
    project.sample("a/2", "2\n\n", "2");
    let ran = project.judge(&["test", "--show-output"]).expect(0, &["1\n          (blank line)\n"]);
    assert_eq!(ran.stdout.matches("asks for one after each case").count(), 1);
    let ran = project.judge(&["test", "--json"]).expect(0, &[]);
    assert_eq!(ran.stdout.matches("asks for one after each case").count(), 2);
    project.judge(&["test", "--judge=cses"]).expect(0, &[]).without("blank line");

    project.sample("a/1", "1\n\n", "1\r\n\r\n");
    project.sample("a/2", "2\n", "2");
    project.judge(&["test"]).expect(0, &[]).without("blank line");
}

/// It takes that many MB of stack or of heap, and ends at once.
#[cfg(target_os = "linux")]
const GREEDY: &str = r#"use std::hint::black_box;
fn search(depth: usize) {
    let frame = [0u8; 64 << 10];
    if depth > 1 { search(depth - 1) }
    black_box(&frame);
}
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (place, megabytes) = input.split_once(' ').unwrap();
    let megabytes: usize = megabytes.parse().unwrap();
    if place == "stack" { search(16 * megabytes) } else { black_box(vec![1u8; megabytes << 20]); }
}"#;

#[test]
#[cfg(target_os = "linux")]
fn a_deep_stack_is_remarked_on_unless_the_judges_is_known() {
    let project = with_source("deep-stack", &format!("//! - judge: spoj\n{GREEDY}"));
    let cases = [("stack 9", true), ("stack 60", true), ("stack 7", false), ("heap 9", false)];
    for (number, (input, _)) in cases.iter().enumerate() {
        project.sample(&format!("a/{number}"), input, "");
    }
    let ran = project.judge(&["test", "--json"]).expect(0, &[]);
    let remarked: Vec<_> = ran.stdout.lines().map(|case| case.contains("8 MB of stack")).collect();
    assert_eq!(remarked, cases.map(|(_, is_deep)| is_deep));
    project.judge(&["test", "--judge=codeforces"]).expect(0, &[]).without("stack");
    project.write("judges.toml", "[spoj]\nstack-limit = 8");
    project.judge(&["test"]).expect(1, &["stack overflow", "2 passed, 2 failed"]);
}

#[test]
fn a_checker_is_mentioned_once_and_only_for_what_may_be_another_answer() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, &format!("--- a.rs\n{ECHO}\n--- b.rs\n{ECHO}"));
    let hint = "several right answers";
    let simply_wrong =
        [("6", "5"), ("X = 6", "X = 5"), ("NO\nYES", "YES\nNO"), ("2 1", "1 2 3"), ("A B", "a b")];
    for (number, (output, answer)) in simply_wrong.iter().enumerate() {
        project.sample(&format!("a/{number}"), output, answer);
    }
    project.judge(&["test", "a"]).expect(1, &["5 WA"]).without(hint);

    project.sample("a/0", "3\n2 1 3", "3\n1 2 3");
    project.judge(&["test", "a", "--json"]).expect(1, &[]).without(hint);
    project.judge(&["test", "a"]).expect(1, &[hint]);
    project.judge(&["test", "a"]).expect(1, &[]).without(hint);

    project.sample("b/1", "b\na\nc", "a\nb\nc");
    project.write("checkers/b.rs", "");
    project.judge(&["test", "b"]).expect(1, &["checkers/b.rs is not used"]).without(hint);
    std::fs::remove_file(project.root.join("checkers/b.rs")).unwrap();
    project.judge(&["test", "b"]).expect(1, &[hint]).without("is not used");
}

/// What `judge test` says last on stderr, as the installed tool.
fn closing_line(project: &Project, arguments: &[&str]) -> String {
    let mut command = project.command(&["test"]);
    Ran::of(command.args(arguments).env_remove("CARGO_PKG_NAME")).stderr
}

#[test]
fn one_solution_that_passes_for_an_old_judge_is_sent_to_bundle() {
    let folder = tempfile::tempdir().unwrap();
    let source = format!("//! - judge: beecrowd\n{ECHO}");
    let project = Project::outside(&folder, &format!("--- a.rs\n{source}\n--- b.rs\n{source}"));
    project.sample("a/1", "1\n", "1\n");
    project.sample("b/1", "1\n", "2\n");
    let line = "beecrowd has Rust 1.48; before you submit: judge bundle a\n";
    assert_eq!(closing_line(&project, &["a"]), line);
    for quiet in [&["b"][..], &["a", "--json"], &["a", "--case=1"], &["a", "--judge=local"]] {
        assert_eq!(closing_line(&project, quiet), "", "{quiet:?}");
    }
    project.sample("b/1", "1\n", "1\n");
    assert_eq!(closing_line(&project, &[]), "");
    project.write("judges.toml", "[beecrowd]\nrustc = '1.999'");
    assert_eq!(closing_line(&project, &["a"]), "");

    let flags = ["./a.rs", "--stderr", "--judge=spoj", "--compare=float 1e-6", "--debug"];
    assert_eq!(
        closing_line(&project, &flags),
        "spoj has Rust 1.56; before you submit:
    judge bundle ./a.rs --judge spoj --compare 'float 1e-6' --debug\n"
    );
}

#[test]
fn so_is_one_that_uses_a_crate_or_a_file_that_its_judge_lacks() {
    let files = "itertools = '0.16'\ntools = { path = 'algo', package = 'algo' }
--- algo/src/lib.rs\npub fn solve() {}\n--- src/lib.rs\npub fn solve() {}
--- src/shared.rs\npub fn solve() {}
--- judges.toml\n[bare]\n[stocked]\ncrates = { itertools = '*' }";
    let project = Project::new("lacking", files);
    project.sample("a/1", "", "");
    let with_itertools = "fn main() { let _ = itertools::max([1]); }";
    let with_module = "#[path = \"../shared.rs\"] mod shared; fn main() { shared::solve() }";
    for (judge, source, reason) in [
        ("bare", "// mod gone;\nmod inner {} fn main() {}", None),
        ("bare", with_itertools, Some("bare lacks itertools")),
        ("stocked", with_itertools, None),
        ("stocked", "fn main() { tools::solve() }", Some("stocked lacks tools")),
        ("stocked", "fn main() { demo::solve() }", Some("stocked lacks your library demo")),
        ("stocked", with_module, Some("stocked takes one file")),
    ] {
        project.write("src/bin/a.rs", format!("//! - judge: {judge}\n{source}"));
        let line = reason.map(|reason| format!("{reason}; before you submit: judge bundle a\n"));
        assert_eq!(closing_line(&project, &[]), line.unwrap_or_default(), "{source}");
    }
    project.write("src/bin/a.rs", "//! - judge: stocked\nfn main() { demo::solve() }");
    let folder = tempfile::tempdir().unwrap();
    let source = project.root.join("src/bin/a.rs");
    let from_outside =
        closing_line(&Project::outside(&folder, "--- .keep"), &[source.to_str().unwrap()]);
    assert!(from_outside.starts_with("stocked lacks your library demo"), "{from_outside}");

    let line = closing_line(&project, &["--manifest-path=Cargo.toml"]);
    let command: Vec<_> = line.split_once(" judge ").unwrap().1.split_whitespace().collect();
    assert_eq!(command, ["bundle", "a", "--manifest-path", "Cargo.toml"]);
    project.judge(&command).expect(0, &["passed its sample"]);
}

#[test]
fn a_flags_value_of_several_words_is_told_to_have_quotes() {
    let project = with_source("several-words", ECHO);
    project.judge(&["test", "--compare", "float", "1e-6"]).expect(2, &["needs quotes"]);
    project.judge(&["test", "--interactor", "testlib", "i.cpp"]).expect(2, &["needs quotes"]);
    project.judge(&["test", "--compare", "float 2"]).expect(2, &["below 1"]).without("quotes");
}
