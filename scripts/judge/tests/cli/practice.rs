//! `judge practice` and `judge hint`, on a course of two lessons.

use crate::project::Project;
use pretty_assertions::assert_eq;

const SUM: &str = r#"fn main() {
    let n: u64 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", n * (n + 1) / 2);
}"#;

fn course(name: &str) -> Project {
    let lesson = |place| {
        format!(
            "//! # Sum\n//!\n//! - technique: a formula\n//! - complexity: O(1)\n//! - time-limit: 1 s\n//! - lesson: {place}
//!\n//! Add 1 to n.\n//!\n//! ## Editorial\n//!\n//! Pair the ends.\n//!\n//! Pitfall: it overflows.\n\n{SUM}"
        )
    };
    let generator = r#"use judge_kit::random::Random;
pub const EDGES: &[&str] = &["0"];
pub fn small(random: &mut Random) -> String { random.int(1..=9).to_string() }
pub fn largest(_: &mut Random) -> Vec<String> { vec!["1000000".into()] }"#;
    let files = format!(
        "--- src/bin/sum.rs\n{}\n--- src/bin/again.rs\n{}\n--- generators/sum.rs\n{generator}",
        lesson("1.2"),
        lesson("1.10")
    );
    let project = Project::new(name, &files);
    let _ = std::fs::remove_dir_all(project.root.join("target/judge"));
    project.sample("sum/1", "3", "6");
    project
}

#[test]
fn an_attempt_from_start_to_finish() {
    let project = course("practice");
    project.judge(&["practice"]).expect(0, &["next: judge practice sum"]);
    project.judge(&["practice", "sum"]).expect(0, &["my-sum.rs"]);
    assert_eq!(
        project.read("src/bin/my-sum.rs"),
        "//! # Sum\n//!\n//! - time-limit: 1 s\n//!\n//! Add 1 to n.\n\nfn main() {}\n"
    );
    project.write("src/bin/my-sum.rs", SUM.replace("u64", "u32"));
    project.judge(&["practice", "sum"]).expect(2, &["already exists"]);

    let said = [
        "AC    my-sum/1",
        "AC    my-sum/full/10 small",
        "WA    my-sum/full/largest-1",
        "input file: target/",
    ];
    project.judge(&["test", "my-sum"]).expect(1, &said);
    project.judge(&["bundle", "my-sum"]).expect(1, &["largest-1 gets WA"]);
    project.judge(&["stress", "my-sum", "--cases=9"]).expect(0, &["agrees"]);
    project.judge(&["practice"]).expect(0, &["started", "next: judge test my-sum"]);
    project.judge(&["test", "su"]).expect(0, &["AC    sum/1"]);
    assert!(!project.judge(&["list"]).expect(0, &[]).stdout.contains("my-sum"));

    project.write("src/bin/my-sum.rs", SUM);
    project.judge(&["test", "my-sum"]).expect(0, &["12 passed"]);
    project.judge(&["practice"]).expect(0, &["passes", "next: judge practice again"]);
}

#[test]
fn a_lesson_with_no_page_has_hints_from_its_editorial() {
    let project = course("hints");
    for last in [
        "a formula",
        "Pair the ends.",
        "it overflows.",
        "src/bin/sum.rs, with its editorial",
        "with its editorial",
    ] {
        let hints = project.judge(&["hint", "sum"]).expect(0, &[]).stdout;
        assert!(hints.trim_end().ends_with(last), "{hints}");
    }
}

const VALIDATOR: &str = r#"use judge_kit::strict::{Checked, Strict};
pub fn validate(input: &mut Strict) -> Checked { input.int(1..=1_000_000).map(|_| ()) }"#;

const GENERATOR: &str = r#"use judge_kit::random::Random;
pub const EDGES: &[&str] = &[];
pub fn small(random: &mut Random) -> String { format!("{}\n", random.int(1..=200)) }
pub fn largest(_: &mut Random) -> Vec<String> { vec!["1000000\n".into()] }"#;

/// The course, with a validator for `sum` and a right attempt at it that needs n >= 1.
fn validated_course(name: &str) -> Project {
    let project = course(name);
    project.write("validators/sum.rs", VALIDATOR);
    project.write("generators/sum.rs", GENERATOR);
    project.sample("sum/1", "3\n", "6\n");
    project.sample("sum/zero", "0\n", "0\n");
    project.write("src/bin/my-sum.rs", SUM.replace("println!", "assert!(n > 0); println!"));
    project
}

#[test]
fn an_attempt_meets_only_what_the_task_allows() {
    let project = validated_course("validated");
    project.judge(&["test", "my-sum"]).expect(0, &["200 small", "202 passed"]).without("zero");
    project.judge(&["bundle", "my-sum"]).expect(0, &["passed 202 samples"]);
    project.judge(&["test", "sum"]).expect(0, &["AC    sum/zero"]);

    project.write("generators/sum.rs", GENERATOR.replace("1..=200", "0..=0"));
    let reason = "line 1: expected a number in 1..=1000000, found 0";
    for command in ["test", "bundle", "stress"] {
        project.judge(&[command, "my-sum"]).expect(2, &[reason]);
    }
}

#[test]
fn the_shortest_failure_is_shown_and_ends_the_run() {
    let project = validated_course("shortest");
    project.write("src/bin/my-sum.rs", SUM.replace("/ 2", "/ 2 + n / 10"));
    let shown = project.judge(&["test", "my-sum"]).expect(1, &["9 small", "not run"]).stdout;
    assert_eq!(shown.matches("WA    my-sum/full/").count(), 1, "{shown}");
    assert!(shown.contains("WA    my-sum/full/small-10 "), "{shown}");
}

#[test]
fn a_pass_stands_only_for_the_present_source_and_cases() {
    let project = validated_course("present");
    let expect = |mark: &str| project.judge(&["practice"]).expect(0, &[mark]);
    expect("passes");
    project.sample("sum/1", "3\n", "7\n");
    expect("started");
    project.sample("sum/1", "3\n", "6\n");
    expect("passes");
    project.write("src/bin/my-sum.rs", SUM.replace("u64", "u32"));
    expect("started");

    project.write("generators/sum.rs", GENERATOR.replace("1000000", "10000"));
    expect("passes");
    let kept = std::fs::read_dir(project.root.join("target/judge/full/sum")).unwrap().flatten();
    assert_eq!(kept.filter(|entry| entry.path().is_dir()).count(), 1);

    project.write("build.rs", "fn main() { panic!() }");
    project.judge(&["practice"]).expect(2, &["ERROR", "Cargo failed"]).without("started");
}

#[test]
fn a_lesson_is_known_by_its_number() {
    let project = course("numbers");
    let list = project.judge(&["practice"]).expect(0, &[]).stdout;
    let words: Vec<&str> = list.split_whitespace().take(2).collect();
    project.judge(&["practice", words[0]]).expect(0, &[&format!("my-{}.rs", words[1])]);
    project.judge(&["hint", words[0]]).expect(0, &["1 of"]);
    project.judge(&["hint", "9.9"]).expect(2, &["there is no lesson 9.9"]);
}

#[test]
fn a_page_gives_the_imports_and_the_hints() {
    let project = course("page");
    let page = "```rust\nuse std::io::stdin;\n```\n\nQuestion: Why\nnot?\n\nInsight: Fold it.\n\nTrap: Size.\n";
    project.write("practice/sum.md", page);
    project.write(
        "src/bin/sum.rs",
        project
            .read("src/bin/sum.rs")
            .replace("overflows.\n", "overflows.\n//!\n//! Guide: docs/1.md\n"),
    );
    project.judge(&["practice", "sum"]).expect(0, &[]);
    let start = "//! Guide: docs/1.md\n\n#![allow(unused_imports)]\n\nuse std::io::stdin;\n\nfn main() {}\n";
    assert!(project.read("src/bin/my-sum.rs").ends_with(start));
    for last in ["A question: Why not?", "The insight: Fold it.", "The trap: Size."] {
        let hints = project.judge(&["hint", "sum"]).expect(0, &[]).stdout;
        assert!(hints.trim_end().ends_with(last), "{hints}");
    }
    project.write("practice/sum.md", page.replace("Trap", "Tarp"));
    project.judge(&["hint", "sum"]).expect(2, &["no paragraph that starts with `Trap:`"]);
}

#[test]
fn the_list_has_none_of_the_compilers_remarks() {
    let project = course("quiet-list");
    project.write("src/bin/my-sum.rs", format!("fn spare() {{}}\n{SUM}"));
    project.write("src/bin/my-again.rs", "fn main() { broken }");
    assert_eq!(project.judge(&["practice"]).expect(0, &["passes", "started"]).stderr, "");
    project.judge(&["test", "my-sum"]).expect(0, &["`spare` is never used"]);
}
