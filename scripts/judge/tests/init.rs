//! `judge init`, and the commands in a package that it has made.

mod project;

use pretty_assertions::assert_eq;
use project::{Project, printing};

/// `gen` is a word of the language from edition 2024, which Codeforces has and CSES has not.
const FILES: &str = "--- a.rs
//! - judge: codeforces
mod shared;
fn main() { if let Some(n) = Some(shared::ONE) && n > 0 { proconio::input! { x: u8 } print!(\"{x}\") } }
--- shared.rs
pub const ONE: u8 = 1;
--- samples/a/1.in\n1\n--- samples/a/1.out\n1
--- build.rs
//! - judge: codeforces
fn main() { print!(\"2\") }
--- samples/build/1.in\n--- samples/build/1.out\n2
--- old round/a.rs
//! - judge: cses
fn main() { let gen = 3; print!(\"{gen}\") }
--- old round/samples/a/1.in\n--- old round/samples/a/1.out\n3";

#[test]
fn samples_ids_and_editions_stay_and_a_library_can_be_added() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, FILES);
    let names = ["old round/a.rs/1", "build/1", "3 passed"];
    project.judge(&["test"]).expect(0, &names);
    project.judge(&["init"]).expect(0, &["took in a.rs, build.rs, old round/a.rs"]);
    project.judge(&["test"]).expect(0, &names);
    let manifest = project.read("Cargo.toml");
    project.judge(&["init"]).expect(0, &["no new file"]);
    assert_eq!(project.read("Cargo.toml"), manifest);

    project.write("../algo/Cargo.toml", "[package]\nname = 'algo'\nversion = '0.1.0'");
    project.write("../algo/src/lib.rs", "pub fn four() -> u8 { 4 }");
    project.write("b.rs", format!("use algo::four;\n{}", printing("four()")));
    project.sample("b/1", "", "4");
    project.judge(&["test", "b"]).expect(1, &["CE", "judge init"]);
    project.cargo(&["add", "--offline", "--path", "../algo"]).expect(0, &[]);
    project.judge(&["init"]).expect(0, &["took in b.rs"]);
    project.judge(&["bundle", "b", "-o", "-"]).expect(0, &["fn four", "passed its sample"]);

    std::fs::remove_file(project.0.join("build.rs")).unwrap();
    project.judge(&["test"]).expect(0, &["3 passed"]);
    project.judge(&["init"]).expect(0, &["build.rs is gone"]);
}

#[test]
fn an_empty_folder_takes_new_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    project.judge(&["new", "x"]).expect(0, &["judge init"]);
    project.judge(&["new", "y"]).expect(0, &[]).without("judge init");
    for id in ["x.rs", "y.rs"] {
        std::fs::remove_file(project.0.join(id)).unwrap();
    }
    project.judge(&["init"]).expect(0, &["created Cargo.toml"]);
    project.judge(&["new", "a", "beecrowd-1042"]).expect(0, &["created a.rs"]).without("init");
    assert!(project.read("beecrowd-1042.rs").contains("//! - judge: beecrowd\n"));
    project.judge_reading(&["add", "a", "--answer", "-1"], "2\n1 -2").expect(0, &["added-1.in"]);
    project.judge_reading(&["add", "a"], " \n").expect(2, &["empty"]);
    project.judge(&["test", "a"]).expect(0, &["1 passed"]);
    project.cargo(&["check", "--offline", "--bin=a", "--bin=beecrowd-1042"]).expect(0, &[]);
}

#[test]
fn a_package_from_cargo_init_is_only_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let manifest =
        "[package] # mine\nname = 'mine'\nedition = '2021'\n[dependencies]\nitertools = '0.16'\n";
    let project = Project::outside(&folder, "--- src/main.rs\nfn main() {}");
    project.write("Cargo.toml", manifest);
    project.write("a.rs", printing("1"));
    project.sample("a/1", "", "1");
    project.judge(&["test", "a"]).expect(2, &["judge init"]);
    project.judge(&["init"]).expect(0, &["took in a.rs"]);
    assert!(project.read("Cargo.toml").starts_with(manifest));
    project.judge(&["test", "a"]).expect(0, &["1 passed"]);
}

#[test]
fn new_main_makes_the_folder_that_test_reads() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    project.judge(&["new", "main"]).expect(0, &["created samples/my code"]);
    project.sample("my code/1", "1 5", "5");
    project.judge(&["test", "main"]).expect(0, &["1 passed"]);
}
