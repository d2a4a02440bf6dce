//! Code as people keep it, outside any checkout: each layout passes, fails and bundles.

use crate::project::{ECHO, Project};
use pretty_assertions::assert_eq;
use tempfile::tempdir;

const PACKAGE: &str = "[package]\nname = 'abc'\nedition = '2021'";

/// `spoil` is the file that holds the answer `right`.
#[track_caller]
fn passes_fails_and_bundles(project: &Project, id: &str, spoil: &str) {
    project.judge(&["test", id]).expect(0, &["AC ", " passed, 0 failed"]);
    project.judge(&["bundle", id, "-o", "-"]).expect(0, &["fn main", "passed"]);
    let text = project.read(spoil);
    let (before, after) = text.rsplit_once("right").unwrap();
    project.write(spoil, format!("{before}wrong{after}"));
    project.judge(&["test", id]).expect(1, &["(1 WA)"]);
}

#[test]
fn a_lone_file_with_ojs_folder() {
    let folder = tempdir().unwrap();
    let source = "use itertools::Itertools;
fn main() { proconio::input! { words: [String] } println!(\"{}\", words.iter().join(\"\")); }";
    let project = Project::outside(
        &folder,
        &format!("--- a.rs\n{source}\n--- test/1.in\n2 rig ht\n--- test/1.out\nright"),
    );
    project.judge(&["test"]).expect(0, &["a/1"]);
    project.judge(&["bundle", "a.rs"]).expect(0, &["includes itertools"]);
    passes_fails_and_bundles(&project, "a.rs", "test/1.out");
    assert_eq!(std::fs::read_dir(&project.root).unwrap().count(), 2, "nothing is left beside it");
}

#[test]
fn cphs_files_and_a_header_over_them() {
    let folder = tempdir().unwrap();
    let saved = r#"{"timeLimit": 100, "memoryLimit": 64, "tests": [{"id": 1, "input": "right", "output": "right"}]}"#;
    let slow =
        ECHO.replace("{ std", "{ std::thread::sleep(std::time::Duration::from_millis(400)); std");
    let project = Project::outside(
        &folder,
        &format!("--- 7/a.rs\n{slow}\n--- 7/.cph/.a.rs_0f3c.prob\n{saved}"),
    );
    project.judge(&["test", "7/a.rs"]).expect(1, &["1 TLE"]);
    project.write("7/a.rs", format!("//! - time-limit: 60 s\n{slow}"));
    passes_fails_and_bundles(&project, "7/a.rs", "7/.cph/.a.rs_0f3c.prob");
}

#[test]
fn cargo_competes_packages() {
    let folder = tempdir().unwrap();
    let files = format!(
        "--- abc/Cargo.toml\n{PACKAGE}
[package.metadata.cargo-compete.bin]
abc-a = {{ alias = 'a', problem = 'https://atcoder.jp/contests/abc/tasks/abc_a' }}
[[bin]]\nname = 'abc-a'\npath = 'src/bin/a.rs'
--- abc/src/bin/a.rs\n{ECHO}
--- abc/testcases/a.yml
type: Batch
timelimit: 2s 500ms
match:\n  Float:\n    relative_error: ~\n    absolute_error: 1e-2
cases:\n  - name: sample1\n    in: |\n      1.001 right\n    out: |\n      1.0 right
extend:\n  - type: Text\n    path: \"./a\"\n    in: /in/*.txt\n    out: /out/*.txt
--- abc/testcases/a/in/more.txt\n5\n--- abc/testcases/a/out/more.txt\n5"
    );
    let project = Project::outside(&folder, &files);
    project.judge(&["test"]).expect(0, &["abc-a/sample1", "abc-a/more", "2 passed"]);
    let package = project.within("abc");
    package.judge(&["bundle", "a"]).expect(0, &["ready for atcoder"]);
    passes_fails_and_bundles(&package, "a", "testcases/a.yml");

    package.write(
        "testcases/a.yml",
        "type: Batch\nmatch:\n  Checker:\n    cmd: touch ran\ncases: [{in: a, out: a}]",
    );
    package.judge(&["test", "a"]).expect(2, &["names a Checker, which is not run"]);
    package.judge(&["test", "a", "--compare=lines"]).expect(0, &["1 passed"]);
    package.write("testcases/a.yml", "type: Batch\ncases: [{name: 1}]");
    package.judge(&["test", "a"]).expect(2, &["a.yml", "missing field `in`", "line 2"]);
}

#[test]
fn any_binary_of_a_package_and_named_files() {
    let folder = tempdir().unwrap();
    let source = "//! - input: cow.in\n//! - output: cow.out
fn main() { assert!(!std::fs::exists(\"cow.out\").unwrap()); std::fs::copy(\"cow.in\", \"cow.out\").unwrap(); }";
    let files = format!(
        "--- Cargo.toml\n{PACKAGE}\n[[bin]]\nname = 'tool'\npath = 'tools/x.rs'\n--- tools/x.rs\nbroken
--- src/main.rs\n{source}\n--- samples/abc/input1.txt\nright\n--- samples/abc/output1.txt\nright
--- samples/abc/2.in\n2\n--- samples/abc/2.out\n2"
    );
    let project = Project::outside(&folder, &files);
    project.judge(&["test"]).expect(0, &["2 passed"]);
    passes_fails_and_bundles(&project, "src/main.rs", "samples/abc/output1.txt");
    assert!(!project.has("cow.out"));
}

#[test]
fn two_contests_may_each_have_an_a() {
    let folder = tempdir().unwrap();
    let contest = |name| {
        format!(
            "--- {name}/Cargo.toml\n[package]\nname = '{name}'\nedition = '2021'\n--- {name}/src/bin/a.rs
fn main() {{ print!(\"{name}\") }}\n--- {name}/samples/a/1.in\n--- {name}/samples/a/1.out\n{name}\n"
        )
    };
    let files = format!(
        "--- Cargo.toml\n[workspace]\nmembers = ['one', 'two']\n{}{}",
        contest("one"),
        contest("two")
    );
    let project = Project::outside(&folder, &files);
    project.judge(&["test"]).expect(0, &["2 passed"]);
    project.judge(&["test", "a"]).expect(2, &["could be one/src/bin/a.rs, two/src/bin/a.rs"]);
    project
        .judge(&["bundle", "two/src/bin/a.rs", "--dir=two/samples"])
        .expect(0, &["submit/two/a/main.rs"]);
    project.within("two").judge(&["run", "a"]).expect(0, &["two"]);
}

#[test]
fn a_failure_to_build_is_its_own() {
    let gated = "[features]\nextra = []\n[[bin]]\nname = 'gated'\nrequired-features = ['extra']";
    let files = format!(
        "{gated}\n--- src/bin/gated.rs\n{ECHO}\n--- src/bin/fine.rs\n{ECHO}\n--- src/bin/broken.rs\nfn main("
    );
    let project = Project::new("building", &files);
    ["gated", "fine", "broken"].iter().for_each(|id| project.sample(&format!("{id}/1"), "a", "a"));
    project.judge(&["test"]).expect(1, &["requires the features", "1 passed, 2 failed (2 CE)"]);
    project.write("build.rs", "fn main() { panic!(\"out of ink\") }");
    project.judge(&["test", "fine"]).expect(2, &["ERROR fine", "Cargo failed", "out of ink"]);
}

#[test]
fn a_bundle_beside_a_lone_file_is_not_judged_in_its_place() {
    let folder = tempdir().unwrap();
    let project = Project::outside(
        &folder,
        &format!("--- a.rs\n{ECHO}\n--- test/1.in\n1\n--- test/1.out\n1"),
    );
    for _ in 0..2 {
        project.judge(&["bundle", "a", "-o", "main.rs"]).expect(0, &[]);
    }
    project.write("a.rs", "fn main() {}");
    project.judge(&["test"]).expect(1, &["WA    a/1", "0 passed"]);
    project.write("b.rs", ECHO);
    project.judge(&["bundle", "b", "-o", "a.rs"]).expect(2, &["is a solution"]);
}

#[test]
fn a_packages_tests_its_examples_and_cases_beside_the_source() {
    let folder = tempdir().unwrap();
    let files = format!(
        "--- Cargo.toml\n{PACKAGE}\n--- src/main.rs\n{ECHO}\n--- tests/1.in\nright\n--- tests/1.ans\nright\n--- tests/unit.rs
--- examples/b.rs\n{ECHO}\n--- examples/b.in1\nright\n--- examples/b.ans1\nright\n--- examples/b.in2\n2\n--- examples/tool.rs\nbroken"
    );
    let project = Project::outside(&folder, &files);
    project
        .judge(&["test", "--save-answers"])
        .expect(0, &["abc/1", "b/b.1", "2 passed"])
        .without("warning");
    assert_eq!(project.read("examples/b.ans2"), "2\n");
    passes_fails_and_bundles(&project, "abc", "tests/1.ans");
    passes_fails_and_bundles(&project, "b", "examples/b.ans1");
}

#[test]
fn folders_called_in_and_out() {
    let folder = tempdir().unwrap();
    let files = format!(
        "--- a.rs\n{ECHO}\n--- data/in/x.dat\nright\n--- data/out/x.dat\nright\n--- data/in/y.dat\n1\n--- data/out/y.dat\n2"
    );
    let project = Project::outside(&folder, &files);
    for cases in ["data", "data/in"] {
        project.judge(&["test", "a", "--dir", cases]).expect(1, &["AC    a/x", "WA    a/y"]);
    }
}

#[test]
fn cargo_competes_older_tables_and_each_cases_own_rules() {
    let folder = tempdir().unwrap();
    let url = "https://atcoder.jp/contests/abc/tasks/abc_a";
    let hoard = "fn main() { let kept = std::hint::black_box(vec![1u8; 300 << 20]); print!(\"1 {}\", kept[0]) }";
    let files = format!(
        "--- Cargo.toml\n{PACKAGE}\n[package.metadata.cargo-compete.bin]\nfirst = {{ name = 'abc-a', problem = {{ url = '{url}' }} }}
[[bin]]\nname = 'abc-a'\npath = 'src/bin/a.rs'\n--- src/bin/a.rs\n{hoard}\n--- testcases/first.yml
type: Batch\ntimelimit: ~\nmatch: Lines\ncases: [{{name: open, in: '', out: ~}}]
extend:\n  - {{type: Text, path: ./more, in: /in/*.txt, out: /out/*.txt, match: SplitWhitespace}}\n  - type: SystemTestCases
--- testcases/more/in/spaced.txt\n--- testcases/more/out/spaced.txt\n1\n1"
    );
    let project = Project::outside(&folder, &files);
    project
        .judge(&["test", "first"])
        .expect(0, &["2 passed", "any output passes", "SystemTestCases are not run"]);
    project
        .judge(&["test", "first", "--compare=lines"])
        .expect(1, &["WA    abc-a/spaced", "1 passed"]);
    project.judge(&["list"]).expect(0, &["atcoder"]);
    if cfg!(target_os = "linux") {
        let downloaded =
            "../cache/cargo-compete/system-test-cases/atcoder.jp/contests/abc/tasks/abc_a";
        project.write(&format!("{downloaded}/in/secret.txt"), "");
        project.write(&format!("{downloaded}/out/secret.txt"), "2");
        project.judge(&["test", "first"]).expect(1, &["WA    abc-a/secret"]);
    }
}

#[test]
fn cphs_checker_and_empty_answers() {
    let folder = tempdir().unwrap();
    let saved = |checker: &str| {
        format!(
            r#"{{"customCheckerPath": "{checker}", "tests": [{{"input": "", "output": ""}}, {{"input": "odd", "output": ""}}]}}"#
        )
    };
    let project = Project::outside(
        &folder,
        &format!("--- a.rs\n{ECHO}\n--- .cph/.a.rs_1.prob\n{}", saved("")),
    );
    project.judge(&["test"]).expect(1, &["AC    a/1", "WA    a/2", "case 2 has an empty answer"]);
    project.write(".cph/.a.rs_1.prob", saved("/their/disk/check.rs"));
    project.judge(&["test", "a"]).expect(2, &["check.rs, which is not here"]);
    project.write("check.rs", "fn main() { std::process::exit(std::fs::read(std::env::args().nth(2).unwrap()).unwrap().is_empty().into()) }");
    project.judge(&["test", "a"]).expect(1, &["WA    a/1", "AC    a/2"]);
}
