//! Runs docs/beecrowd.md, and tries what it says of Rust 1.48 on that compiler.
#![cfg(unix)]

use crate::project::{Project, Ran};
use crate::walkthrough::follow;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs::File;
use std::process::{Command, Stdio};
use tempfile::TempDir;

const PAGE: &str = include_str!("../../../../docs/beecrowd.md");
const EDITIONS_ON_BEECROWD: [&str; 2] = ["2015", "2018"];

/// The code in each cell of the first table below this heading, row by row.
fn table<const COLUMNS: usize>(heading: &str) -> Vec<[String; COLUMNS]> {
    let (_, section) = PAGE.split_once(heading).unwrap();
    let is_a_row = |line: &&str| line.starts_with('|');
    let lines = section.lines().skip_while(|line| !is_a_row(line)).take_while(is_a_row);
    let mut rows = Vec::new();
    // The first two lines are the titles and the rule below them.
    for line in lines.skip(2) {
        let code_in = |cell: &str| cell.split('`').skip(1).step_by(2).join(" ");
        rows.push(line.trim_matches('|').split('|').map(code_in).collect_array().unwrap());
    }
    assert!(!rows.is_empty(), "{heading}");
    rows
}

fn old_rustc() -> String {
    std::env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is the path of rustc 1.48")
}

fn compile(project: &Project, rustc: &str, edition: &str, source: &str) -> Ran {
    project.write("main.rs", source);
    let mut rustc = Command::new(rustc);
    rustc.args(["main.rs", "--cap-lints=allow", "--edition", edition]);
    Ran::of(rustc.current_dir(&project.root))
}

fn output(project: &Project, rustc: &str, edition: &str, source: &str, input: Stdio) -> String {
    compile(project, rustc, edition, source).expect(0, &[]);
    Ran::of(Command::new(project.root.join("main")).stdin(input)).expect(0, &[]).stdout
}

/// It has the variables that the table names, and prints them and the value of `code`.
fn program_around(code: &str) -> String {
    format!(
        "use std::io::stdin;
fn main() {{
    let (mut a, mut b, mut values, found) = (7u32, 3u32, vec![1, 2], Some(5));
    let value = {{ {code} }};
    print!(\"{{:?}}\", (value, a, b, values));
}}"
    )
}

#[test]
fn the_walk_from_a_problem_to_the_paste_works() {
    let folder = tempfile::tempdir().unwrap();
    assert!(follow(PAGE, &folder).has("submit.rs"));
}

#[test]
#[ignore = "needs rustc 1.48"]
fn what_is_pasted_gives_the_samples_answer_on_1_48() {
    let folder = tempfile::tempdir().unwrap();
    let project = follow(PAGE, &folder);
    for edition in EDITIONS_ON_BEECROWD {
        let input = File::open(project.root.join("samples/ride/1.in")).unwrap().into();
        let printed = output(&project, &old_rustc(), edition, &project.read("submit.rs"), input);
        assert_eq!(printed, project.read("samples/ride/1.out"));
    }
}

#[test]
#[ignore = "needs rustc 1.48"]
fn each_thing_that_is_missing_fails_on_1_48_and_its_replacement_does_the_same() {
    let project = Project::new("beecrowd-lacks", "");
    for [new, old] in table("## What Rust 1.48 lacks") {
        let (new, old) = (program_around(&new), program_around(&old));
        let todays = output(&project, "rustc", "2018", &new, Stdio::null());
        for edition in EDITIONS_ON_BEECROWD {
            let status = compile(&project, &old_rustc(), edition, &new).status;
            assert_eq!(status, 1, "{new}");
            let printed = output(&project, &old_rustc(), edition, &old, Stdio::null());
            assert_eq!(printed, todays, "{old}");
        }
    }
}

#[test]
#[ignore = "needs rustc 1.48"]
fn each_compiler_prints_the_numbers_that_the_page_shows() {
    let project = Project::new("beecrowd-numbers", "");
    for [code, todays, old] in table("## Install Rust 1.48") {
        let source = format!("fn main() {{ {code} }}");
        for (rustc, shown) in [("rustc", todays), (&old_rustc(), old)] {
            assert_eq!(output(&project, rustc, "2018", &source, Stdio::null()), shown, "{code}");
        }
    }
}

/// A lone file for beecrowd, with one sample.
fn solution(folder: &TempDir, source: &str, input: &str, answer: &str) -> Project {
    let project = Project::outside(folder, &format!("--- a.rs\n//! - judge: beecrowd\n{source}"));
    project.sample("a/1", input, answer);
    project
}

#[test]
fn a_line_with_spaces_is_read_as_the_page_and_the_hint_say() {
    let (import, read) = ("use judge_io::{input, marker::Line};", "input! { name: Line }");
    let with_both = "use proconio::input;
fn main() {
    input! { _count: usize }
    let mut name = String::new();
    std::io::stdin().read_line(&mut name).unwrap();
    println!(\"{}\", name.trim());
}";
    let folder = tempfile::tempdir().unwrap();
    let project = solution(&folder, with_both, "1\nAna Maria\n", "Ana Maria\n");
    project.judge(&["test", "a"]).expect(1, &["leaves none for `stdin()`", import, read]);

    assert!(PAGE.contains(import) && PAGE.contains(read));
    let main = format!("input! {{ _count: usize }} {read} println!(\"{{}}\", name);");
    project.write("a.rs", format!("//! - judge: beecrowd\n{import}\nfn main() {{ {main} }}"));
    project.judge(&["test", "a"]).expect(0, &[]);
    project.sample("a/1", "1\nAna Maria\n", "Jo\n");
    project.judge(&["test", "a"]).expect(1, &["WA"]).without("leaves none");
}

#[test]
#[ignore = "needs rustc 1.48"]
fn a_wrong_answer_on_1_48_names_that_compiler() {
    let folder = tempfile::tempdir().unwrap();
    let project = solution(&folder, "fn main() { println!(\"{:.0}\", 0.5) }", "", "0\n");
    project.judge(&["test", "a"]).expect(0, &[]);
    let ran = project.judge(&["bundle", "a", "--rustc", &old_rustc()]);
    ran.expect(1, &["sample 1 gets WA", "built with Rust 1.48", "look at its decimals"]);
}
