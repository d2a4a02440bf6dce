//! Each command and each verdict, with nothing that only one system has. `.ci/run` also
//! runs this file as a Windows program, under Wine.

use crate::project::{ECHO, Project, SORTED_VALUES, printing};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::env::consts::EXE_SUFFIX;
use std::path::{MAIN_SEPARATOR, MAIN_SEPARATOR_STR, Path};
use std::process::Command;
use std::time::Duration;

fn with_cases(name: &str, inputs: &[&str]) -> Project {
    let project = Project::new(name, include_str!("programs/portable.txt"));
    for input in inputs {
        project.sample(&format!("a/{input}"), input, "ok");
    }
    project
}

#[test]
fn each_verdict_with_its_memory() {
    let project =
        with_cases("portable", &["deep", "flood", "memory", "panic", "right", "spin", "wrong"]);
    // `spin` uses the limit up twice. Only Linux leaves out the waits that other tests cause.
    let limit = if cfg!(target_os = "linux") { "--time-limit=2" } else { "--time-limit=5" };
    let ran = project.judge(&["test", "--json", limit]).expect(1, &[]);
    let cases: Vec<serde_json::Value> =
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let verdicts = cases.iter().map(|case| case["verdict"].as_str().unwrap()).join(" ");
    assert_eq!(verdicts, "AC OLE MLE RE AC TLE WA", "{}", ran.stdout);
    assert!(cases.iter().all(|case| case["memory_kb"].as_u64() > Some(0)), "{}", ran.stdout);

    let larger = ["test", "--case=memory", "--memory-limit=512", "--time-limit=20"];
    project.judge(&larger).expect(0, &["1 passed"]).without("Compiling");
    project.write(
        "checkers/a.rs",
        "pub fn check(_: &str, _: &str, _: &str) -> Result<(), String> { panic!() }",
    );
    project.judge(&["test", "--case=right", "--compare=checker"]).expect(2, &["FAIL"]);
    project.judge(&["test", "--case=none"]).expect(2, &["ERROR"]);
    project.write("src/bin/a.rs", "fn main() { broken }");
    let ran = project.judge(&["test"]).expect(1, &["CE"]);
    let place = "src/bin/a.rs:1:".replace('/', MAIN_SEPARATOR_STR);
    assert!(ran.stderr.contains(&place), "{}", ran.stderr);
}

#[test]
fn a_child_ends_with_its_case() {
    let project = with_cases("portable-child", &[]);
    project.sample("a/1", &project.root.join("beat").to_string_lossy(), "ok");
    project.judge(&["test", "--time-limit=20"]).expect(0, &["1 passed"]);
    let last = project.read("beat");
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(project.read("beat"), last);
}

#[test]
fn the_stack_is_large_in_stress_and_in_a_bundle_and_helpers_are_found() {
    let project = with_cases("portable-stress", &["deep"]);
    project.judge(&["bundle", "a"]).expect(0, &["passed its sample"]);
    project.write("tools/gen.rs", printing("std::env::args().nth(2).unwrap()"));
    project.write("slow.txt", printing("\"ok\""));
    let mut rustc = Command::new("rustc");
    rustc.args(["slow.txt", "-o", &format!("slow{EXE_SUFFIX}")]).current_dir(&project.root);
    assert!(rustc.status().unwrap().success());
    let stress = |input: &str| {
        let generator = format!(".{MAIN_SEPARATOR}tools{MAIN_SEPARATOR}gen.rs {input}");
        project.judge(&["stress", "a", "--gen", &generator, "--brute=slow", "--cases=3"])
    };
    stress("deep").expect(0, &["agrees"]);
    stress("wrong").expect(1, &["WA", "stress-1"]);
    let checker = format!("--compare=testlib tools{MAIN_SEPARATOR}gen.rs");
    project.judge(&["test", &checker]).expect(0, &["2 passed"]);
}

#[test]
fn a_solution_is_not_overwritten_under_another_spelling() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, &format!("--- a.rs\n{ECHO}"));
    project.sample("a/1", "", "");
    let status = if project.has("A.RS") { 2 } else { 0 };
    project.judge(&["bundle", "a", "-o", "A.RS"]).expect(status, &[]);
    assert_eq!(project.read("a.rs").trim(), ECHO);
}

#[test]
fn a_contest_with_proconio_and_itertools() {
    let project =
        Project::new("portable-contest", "itertools = '0.16'\nproconio = '0.6'\n--- src/lib.rs");
    project.judge(&["new", "a", "--judge=atcoder"]).expect(0, &[]);
    project.fill_in("src/bin/a.rs", SORTED_VALUES);
    project.judge_reading(&["add", "a", "--answer=1 2"], "2\r\n2 1\r\n").expect(0, &[]);
    project.judge(&["test", "a"]).expect(0, &["1 passed"]);
    project.judge_reading(&["run", "a"], "2 9 8").expect(0, &["8 9"]);
    project.judge(&["list"]).expect(0, &["atcoder"]);
    let checked = ["mod itertools", "same program", "passed its sample"];
    project.judge(&["bundle", "a", "--judge=local", "-o", "-"]).expect(0, &checked);
    project.judge(&["completions", "powershell"]).expect(0, &["Register-ArgumentCompleter"]);
}

#[test]
fn an_interactive_problem_in_a_package_from_init() {
    let files = "--- a.rs\n//! - interactor: rust
fn main() { println!(\"?\"); println!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap()) }
--- interactors/a.rs
pub fn interact(secret: &str) -> Result<(), String> {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    lines.next();
    println!(\"{}\", secret.trim());
    if lines.next().as_deref() == Some(\"7\") { Ok(()) } else { Err(\"not seven\".into()) }
}
--- samples/a/1.in\n7\n--- samples/a/2.in\n8
--- Cargo.toml\n[package]\nname = 'plain'\nedition = '2021'\n[dependencies]\nitertools = '0.16'\nproconio = '0.6'
--- src/lib.rs";
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, files);
    project.write("Cargo.lock", include_str!("../../../../Cargo.lock"));
    project.judge(&["init"]).expect(0, &["took in a.rs"]);
    project.judge(&["test"]).expect(1, &["not seven", "1 passed"]);
}

/// The README's commands, on a copy of the libraries and of one lesson.
#[test]
fn the_course() {
    let libraries = "judge-io.path = '{root}/judge-io'\nknights.path = '{root}/knights'";
    let project = Project::new("portable-course", libraries);
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let lesson = std::fs::read(root.join("problems/src/bin/beecrowd-2808.rs")).unwrap();
    project.write("src/bin/beecrowd-2808.rs", lesson);
    project.sample("beecrowd-2808/1", "d4 b5\n", "VALIDO\n");
    project.judge(&["test", "2808"]).expect(0, &["1 passed"]);
    project.judge(&["bundle", "2808"]).expect(0, &["submit/beecrowd-2808/main.rs"]);
    project.judge(&["practice", "2808"]).expect(0, &["my-beecrowd-2808"]);
    project.judge(&["hint", "2808"]).expect(0, &["coordinate gaps"]);
}
