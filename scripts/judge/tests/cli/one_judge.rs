//! `test`, `stress` and `bundle` give the same verdict, and it is the judge's.

use crate::project::{ECHO, Project, printing};
use pretty_assertions::assert_eq;

fn with_source(name: &str, source: &str) -> Project {
    let generator = printing("std::env::args().nth(1).unwrap()");
    let project = Project::new(
        name,
        &format!("--- src/bin/a.rs\n{source}\n--- src/bin/make.rs\n{generator}"),
    );
    project.sample("a/1", "", "");
    project
}

/// Checks that each command ends so, when it is given these flags.
#[track_caller]
fn all_commands(project: &Project, flags: &[&str], status: i32, part: &str) {
    for command in
        [&["test", "a"][..], &["bundle", "a"], &["stress", "a", "--gen=make", "--cases=2"]]
    {
        project.judge(&[command, flags].concat()).expect(status, &[part]);
    }
    let _ = std::fs::remove_file(project.root.join("samples/a/stress-1.in"));
}

#[test]
fn a_judge_brings_its_memory_limit() {
    let hungry = "fn main() { std::hint::black_box(vec![1u8; 400 << 20]); }";
    let project = with_source("judges-memory", &format!("//! - judge: atcoder\n{hungry}"));
    project.judge(&["test", "a"]).expect(0, &[]);
    all_commands(&project, &["--judge=codeforces"], 1, "MLE");
    project.write(
        "src/bin/a.rs",
        format!("//! - judge: atcoder\n//! - memory-limit: 1024 MB\n{hungry}"),
    );
    project.judge(&["test", "a", "--judge=codeforces"]).expect(1, &["MLE"]);
    project.judge(&["test", "a", "--judge=codeforces", "--memory-limit=512"]).expect(0, &[]);
}

#[test]
fn a_judge_brings_its_stack() {
    let deep = "//! - memory-limit: 512 MB
fn down(left: u32) { let page = std::hint::black_box([1u8; 1 << 16]); if left > 0 { down(left - 1) } std::hint::black_box(&page); }
fn main() { down(600) }";
    let project = with_source("judges-stack", deep);
    project.write("judges.toml", "[shallow]\nstack-limit = 16");
    project.judge(&["test", "a"]).expect(0, &[]);
    project.judge(&["test", "a", "--judge=shallow"]).expect(1, &["stack overflow"]);
}

#[test]
fn overflow_checks_are_for_every_command_and_a_wrong_answer_points_to_them() {
    let source = "fn main() { println!(\"{}\", std::hint::black_box(100_000i32) * 100_000) }";
    let project = with_source("overflow", source);
    project.sample("a/1", "", "10000000000");
    project.judge(&["test", "a"]).expect(1, &["WA", "--overflow-checks"]);
    all_commands(&project, &["--overflow-checks"], 1, "attempt to multiply with overflow");
    project.write("src/bin/a.rs", printing("1"));
    project.sample("a/1", "", "2");
    project.judge(&["test", "a"]).expect(1, &["WA"]).without("overflow");
}

#[test]
fn every_command_warns_alike_and_strict_allows_no_warning() {
    let project = with_source("warnings", "//! - interactor: testlib play.rs\nfn main() {}");
    let writes = "fn main() { std::fs::write(std::env::args().nth(2).unwrap(), \"x\").unwrap() }";
    project.write("play.rs", writes);
    all_commands(&project, &[], 0, "was not judged");
    project.write("src/bin/a.rs", "// - time-limit: 1 s\nfn main() {}");
    all_commands(&project, &[], 0, "`time-limit` is not applied");
    project.judge(&["bundle", "a", "--strict"]).expect(1, &["--strict allows no warnings"]);
}

#[test]
fn each_case_has_an_empty_folder_of_its_own() {
    let source = r#"use std::fs;
fn main() {
    assert_eq!(fs::read_dir(".").unwrap().count(), 0);
    let input = fs::read_to_string("input.txt").or_else(|_| std::io::read_to_string(std::io::stdin()));
    fs::write("scratch", input.unwrap()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(50));
    print!("{}", fs::read_to_string("scratch").unwrap());
}"#;
    let project = with_source("own-folder", source);
    project.write("input.txt", "stray");
    project.write("src/bin/slow.rs", source);
    for case in ["1", "2", "3", "4", "5", "6"] {
        project.sample(&format!("a/{case}"), case, case);
    }
    project.judge(&["test", "a", "--jobs=6"]).expect(0, &["6 passed"]);
    project
        .judge(&["stress", "a", "--gen=make", "--brute=slow", "--cases=2"])
        .expect(0, &["agrees"]);
    assert!(!project.has("scratch"));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_validator_may_be_in_c() {
    let project = with_source("in-c", ECHO);
    project.write(
        "check/check.c",
        "#include <stdlib.h>\nint main(void) { int *new = malloc(4); return new ? 42 : 1; }",
    );
    for how in ["--compare=kattis check", "--compare=kattis check/check.c"] {
        project.judge(&["test", "a", how]).expect(0, &[]);
    }
}

#[test]
fn a_new_case_does_not_hide_the_old_ones() {
    let folder = tempfile::tempdir().unwrap();
    let files = format!("--- a.rs\n{ECHO}\n--- gen.rs\n--- test/1.in\n1\n--- test/1.out\n2");
    let project = Project::outside(&folder, &files);
    project.judge_reading(&["add", "a", "--answer=3"], "3\n").expect(0, &[]);
    project.judge(&["test", "a"]).expect(1, &["1 passed, 1 failed"]);
}

#[test]
fn a_case_has_one_owner_and_none_is_skipped() {
    let files = format!(
        "--- src/main.rs\n{}\n--- src/bin/a.rs\n{ECHO}\n--- tests/a/I.2\n1\n--- tests/a/O.2\n1
--- tests/a/3.in\n--- tests/a/3.ans\n--- tests/a/3.desc",
        printing("\"hello\"")
    );
    Project::new("one-owner", &files)
        .judge(&["test"])
        .expect(0, &["2 passed, 0 failed"])
        .without("warning");
}

#[test]
fn a_finding_outlives_a_brute_force_that_crashes_on_a_smaller_input() {
    let project = with_source("fragile", "fn main() {}");
    let shorter =
        "\"x\".repeat(9 - std::env::args().nth(1).unwrap().parse::<usize>().unwrap() % 9)";
    project.write("src/bin/make.rs", printing(shorter));
    let fragile = "[1; 1][9 - std::io::read_to_string(std::io::stdin()).unwrap().len()]";
    project.write("src/bin/slow.rs", printing(fragile));
    let hunt = ["stress", "a", "--gen=make", "--brute=slow", "--seed=0"];
    project.judge(&hunt).expect(1, &["WA", "ended early", "saved as"]).without("shrunk");
    assert_eq!(project.read("samples/a/stress-1.in"), "xxxxxxxxx");
}

#[test]
fn a_short_input_is_shown_whole() {
    let project = with_source("evidence", "fn main() {}");
    let lines = |count| (1..=count).map(|line| format!("line {line}\n")).collect::<String>();
    project.sample("a/1", &lines(60), "x");
    project.judge(&["test", "a"]).expect(1, &["line 60"]).without("more lines\n      input file");
    project.sample("a/1", &lines(600), "x");
    project.judge(&["test", "a"]).expect(1, &["588 more lines"]);
}

#[test]
fn a_case_with_no_answer_meets_the_limits_and_blocks_nothing() {
    let source =
        "fn main() { assert_ne!(std::io::read_to_string(std::io::stdin()).unwrap(), \"bad\") }";
    let project = with_source("no-answer", source);
    project.judge_reading(&["add", "a"], "big").expect(0, &["with no answer"]);
    let totals = "1 passed, 0 failed, 1 not compared";
    project.judge(&["test", "a"]).expect(0, &["RAN   a/added-1", totals]);
    project.judge(&["bundle", "a", "--strict"]).expect(0, &["passed 1 sample, and ran 1 with no"]);
    project.judge(&["test", "a", "--case=added-1"]).expect(2, &["nothing is shown to be right"]);

    let checker = "pub fn check(_: &str, _: &str, answer: &str) -> Result<(), String> {
        assert!(!answer.is_empty()); Ok(()) }";
    project.write("checkers/a.rs", checker);
    project.sample("a/1", "", "\n");
    // It panics on the empty output too, so the missing answer is not shown to be the cause.
    project.judge(&["test", "a", "--compare=checker"]).expect(2, &["FAIL  a/added-1"]);
    project.judge(&["bundle", "a", "--strict", "--compare=checker"]).expect(1, &["gets FAIL"]);
    project.write("src/bin/a.rs", source.replace(") }", "); print!(\"1\") }"));
    project.judge(&["test", "a", "--compare=checker"]).expect(0, &[totals, "the checker needs"]);
    project.write("src/bin/a.rs", source);

    project.write("samples/a/added-1.in", "bad");
    project.judge(&["test", "a"]).expect(1, &["1 RE"]);
    project.judge(&["bundle", "a"]).expect(1, &["added-1 gets RE"]);
}

#[test]
fn a_mistake_in_a_flag_or_a_header_is_no_fault_of_the_solution() {
    let project = with_source("mistaken", ECHO);
    all_commands(&project, &["--judge=katis"], 2, "did you mean `kattis`?");
    all_commands(&project, &["--features=none"], 2, "none");
    all_commands(&project, &["--compare=checker"], 2, "checkers/a.rs");
    project.write("src/bin/a.rs", format!("//! - time-limt: 1 s\n{ECHO}"));
    all_commands(&project, &[], 2, "did you mean `time-limit`?");
}
