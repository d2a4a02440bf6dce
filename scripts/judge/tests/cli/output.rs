//! Seeing what a program printed, and not being told what does not matter.

use crate::project::{ECHO, Project};
use pretty_assertions::assert_eq;

fn with_source(name: &str, source: &str) -> Project {
    Project::new(name, &format!("--- src/bin/a.rs\n{source}"))
}

#[test]
fn output_is_shown_kept_and_saved() {
    let project = with_source("output-shown", ECHO);
    project.write("samples/a/1.in", "by eye\n");
    project.judge(&["test", "--compare=any", "--show-output"]).expect(0, &["by eye"]);
    project.judge(&["test", "--compare=any", "--output-dir=seen"]).expect(0, &[]).without("by eye");
    assert_eq!(project.read("seen/a/1.txt"), "by eye\n");
    project.judge(&["test", "--compare=any", "--save-answers"]).expect(0, &["1.out"]);
    assert_eq!(project.read("samples/a/1.out"), "by eye\n");
}

#[test]
fn a_crash_and_a_hang_show_how_far_they_got() {
    let start = r#"fn main() { println!("so far"); eprintln!("last words");"#;
    let project = with_source("so-far", &format!("{start} panic!() }}"));
    project.sample("a/1", "", "");
    project.judge(&["test"]).expect(1, &["RE", "so far", "last words", "src/bin/a.rs:1:"]);
    project.write("src/bin/a.rs", format!("{start} loop {{}} }}"));
    project.judge(&["test", "--time-limit=0.3"]).expect(1, &["TLE", "so far"]);
}

#[test]
fn a_wrong_answer_shows_its_sub_test_beside_the_input() {
    let source =
        r#"fn main() { (1..=30).for_each(|n| println!("{}", if n == 25 { 0 } else { n })) }"#;
    let project = with_source("sub-test", source);
    let input: String = (1..=30).map(|n| format!("1\ninput{n}.\n")).collect();
    let answer: String = (1..=30).map(|n| format!("{n}\n")).collect();
    project.sample("a/1", &format!("30\n{input}"), &answer);
    project
        .judge(&["test"])
        .expect(1, &["WA", "sub-test 25 of 30, from input line 50:", "input25.", "input1."]);
}

#[test]
fn a_near_miss_names_float_and_a_missing_checker_is_begun() {
    let project = with_source("near", ECHO);
    project.sample("a/1", "0.3333333333", "0.33333333");
    project.judge(&["test"]).expect(1, &["WA", "float"]);
    project.judge(&["test", "--compare=checker"]).expect(2, &["checkers/a.rs", "pub fn check"]);
}

#[test]
fn a_lone_file_builds_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let source = "//! - judge: codeforces\nfn main() { if cfg!(ONLINE_JUDGE) { print!(\"\") } }";
    let project = Project::outside(&folder, &format!("--- a.rs\n{source}"));
    project.sample("a/1", "", "");
    project.judge(&["test"]).expect(0, &[]).without("warning").without("lone-");
}

#[test]
fn last_passes_over_a_generator_and_a_bundle_says_that_it_has_no_judge() {
    let project = with_source("last", ECHO);
    project.restore("src/bin/a.rs", ECHO);
    project.sample("a/1", "1", "1");
    project.write("src/bin/gen.rs", "fn main() {}");
    project.judge(&["bundle", "--last"]).expect(0, &["src/bin/a.rs", "it has no judge"]);
    let comment = "// verification-helper: PROBLEM https://judge.yosupo.jp/problem/aplusb";
    project.write("src/bin/a.rs", format!("{comment}\n{ECHO}"));
    project.judge(&["list"]).expect(0, &["library-checker"]);
}

#[test]
fn an_answer_is_a_text_or_a_file_and_never_one_for_the_other() {
    let project = with_source("answer-file", ECHO);
    project.write("ans.txt", "1\n2\n\n");
    project.write("5", "five\n");
    let add = |answer| project.judge_reading(&["add", "a", "--answer", answer], "input");
    add("gone.txt").expect(2, &["there is no file gone.txt"]);
    add("5").expect(2, &["5 is also a file here", "./5"]);
    assert!(!project.has("samples/a"));

    let cases = [
        ("ans.txt", "the answer in ans.txt", "1\n2\n\n"),
        ("./5", "the answer in ./5", "five\n"),
        ("5 ", "the answer \"5\"", "5\n"),
        ("gone.txt ", "the answer \"gone.txt\"", "gone.txt\n"),
        ("1/2", "the answer \"1/2\"", "1/2\n"),
        ("..", "the answer \"..\"", "..\n"),
    ];
    for (number, (given, said, kept)) in (1..).zip(cases) {
        add(given).expect(0, &[said]);
        assert_eq!(project.read(&format!("samples/a/added-{number}.out")), kept);
    }
}

#[test]
#[cfg(unix)]
fn a_kept_output_replaces_no_answer_that_a_link_leads_to() {
    let project = with_source("linked-answer", ECHO);
    project.write("samples/a/1.in", "1");
    project.write("seen/a/1.txt", "1\n");
    let link = project.root.join("samples/a/1.out");
    std::os::unix::fs::symlink("../../seen/a/1.txt", link).unwrap();
    project.judge(&["test", "--output-dir=seen"]).expect(2, &["this command reads"]);
    assert_eq!(project.read("seen/a/1.txt"), "1\n");
}
