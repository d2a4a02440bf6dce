//! `judge practice` and `judge hint`, on a course of two lessons.

mod project;

use pretty_assertions::assert_eq;
use project::Project;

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
    let _ = std::fs::remove_dir_all(project.0.join("target/judge"));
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
        "AC    my-sum/full/edge-1",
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
    project.judge(&["test", "my-sum"]).expect(0, &["13 passed"]);
    project.judge(&["practice"]).expect(0, &["passes", "next: judge practice again"]);
}

#[test]
fn each_hint_gives_one_more_step() {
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
