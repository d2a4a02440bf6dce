//! A command works on the solution that was meant, or on none.

use crate::project::{ECHO, Project, Ran, printing};
use pretty_assertions::assert_eq;
use std::fs;
use tempfile::tempdir;

const MARKED: &str = "[package.metadata.judge]\nlone-files = true";

#[test]
fn a_letter_is_never_another_contests() {
    let files = format!(
        "{MARKED}\n--- src/lib.rs\n--- one/f.rs\n{ECHO}\n--- one/samples/f/1.in\n--- one/samples/f/1.out
--- two/a.rs\n{ECHO}\n--- two/samples/a/1.in\n--- two/samples/a/1.out
--- two/brute_force.rs\n{ECHO}\n--- three/.keep"
    );
    let season = Project::new("other-contest", &files);
    for folder in ["two", "three"] {
        for command in ["test", "bundle", "add", "run", "stress"] {
            let ran = season.within(folder).judge(&[command, "f"]);
            ran.expect(2, &["there is no \"f\" here", "../one/f.rs"]);
        }
    }
    let among_the_cases = season.within("two/samples/a");
    among_the_cases.judge(&["test", "f"]).expect(2, &["../../../one/f.rs"]);
    among_the_cases.judge(&["test", "a"]).expect(0, &["1 passed"]);
    season.within("two").judge(&["bundle", "../one/f"]).expect(0, &["one/f.rs"]);
    season.judge(&["test", "one/f", "two/a"]).expect(0, &["2 passed"]);
    season.judge(&["test", "two/f"]).expect(2, &["in two: there is no \"f\" here"]);
}

#[test]
fn a_workspace_with_no_cases_is_listed_and_searched_by_contest() {
    let mut files = String::from("--- Cargo.toml\n[workspace]\nmembers = ['r1', 'r2']");
    for (round, names) in [("r1", ["x", "z"]), ("r2", ["w", "y"])] {
        files += &format!("\n--- {round}/Cargo.toml\n[package]\nname = '{round}'");
        files.extend(names.map(|name| format!("\n[[bin]]\nname = '{name}'\npath = '{name}.rs'")));
        files.extend(names.map(|name| format!("\n--- {round}/{name}.rs\n{ECHO}")));
    }
    let folder = tempdir().unwrap();
    let project = Project::outside(&folder, &files);
    let table = "problem  contest\nx        r1\nz        r1\nw        r2\ny        r2\n";
    assert_eq!(project.judge(&["list"]).expect(0, &[]).stdout, table);
    project.within("r2").judge(&["run", "x"]).expect(2, &["../r1/x.rs"]);
    let in_the_other = ["run", "y", "--manifest-path=../r1/Cargo.toml"];
    project.within("r2").judge(&in_the_other).expect(2, &["there is no \"y\" here"]);
}

#[test]
fn test_takes_the_last_with_cases_and_add_the_last_that_is_no_helper() {
    let folder = tempdir().unwrap();
    let project = Project::outside(&folder, "--- samples/a/1.in\n--- samples/a/1.out");
    project.restore("a.rs", ECHO);
    project.write("b.rs", ECHO);
    project.write("brute.rs", ECHO);
    project.judge(&["test", "--last"]).expect(0, &["a.rs, apart from b.rs", "1 passed"]);
    project.judge_reading(&["add", "--last", "--answer=1"], "1").expect(0, &["samples/b/"]);
    project.judge(&["test", "--last"]).expect(0, &["saved last: b.rs\n"]);
}

/// A package called `solutions` whose `a` prints `number`, where 1 is right. It was saved long ago.
fn package_printing(project: &Project, number: &str) {
    project.write("Cargo.toml", "[package]\nname = 'solutions'\nedition = '2021'");
    project.restore("src/lib.rs", &format!("pub fn number() -> u8 {{ {number} }}"));
    project.restore("src/bin/a.rs", &printing("solutions::number()"));
    project.sample("a/1", "", "1");
}

#[test]
fn two_packages_of_one_name_may_share_a_target_folder() {
    let folder = tempdir().unwrap();
    let both = Project::outside(&folder, "--- .keep");
    package_printing(&both.within("right"), "1");
    package_printing(&both.within("wrong"), "2");
    for (name, status) in [("right", 0), ("wrong", 1), ("right", 0)] {
        let mut test = both.within(name).command(&["test"]);
        Ran::of(test.env("CARGO_TARGET_DIR", both.root.join("shared"))).expect(status, &[]);
    }
}

#[test]
fn a_renamed_project_is_built_from_its_own_text() {
    let folder = tempdir().unwrap();
    let both = Project::outside(&folder, "--- .keep");
    let (before, after) = (both.within("before"), both.within("after"));
    package_printing(&before, "1");
    before.judge(&["test"]).expect(0, &[]);
    fs::rename(&before.root, &after.root).unwrap();
    package_printing(&after, "2");
    after.judge(&["test"]).expect(1, &["1 WA"]);
}

#[test]
fn a_contest_does_not_take_the_cases_of_a_namesake_above_it() {
    let folder = tempdir().unwrap();
    let project = Project::outside(&folder, "--- a.rs\n--- samples/a/1.in\n--- round/a.rs");
    project.within("round").judge_reading(&["add", "a"], "1").expect(0, &[]);
    assert!(project.has("round/samples/a/added-1.in"));
}
