//! `judge init`, and the commands in a package that it has made.

use crate::project::{Project, SORTED_VALUES, SUM_OF_VALUES, printing};
use pretty_assertions::assert_eq;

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
    project.judge(&["test", "b"]).expect(1, &["CE"]).without("judge init");
    project.cargo(&["add", "--offline", "--path", "../algo"]).expect(0, &[]);
    project.judge(&["test", "b"]).expect(0, &[]);
    project.judge(&["init"]).expect(0, &["took in b.rs"]);
    project.judge(&["bundle", "b", "-o", "-"]).expect(0, &["fn four", "passed its sample"]);

    std::fs::remove_file(project.root.join("build.rs")).unwrap();
    project.judge(&["test"]).expect(0, &["3 passed"]);
    project.judge(&["init"]).expect(0, &["no longer there: build.rs"]);
}

#[test]
fn a_contest_may_be_moved_or_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- one/a.rs\nfn main() {}");
    project.judge(&["init"]).expect(0, &[]);
    std::fs::rename(project.root.join("one"), project.root.join("two")).unwrap();
    project.judge(&["init"]).expect(0, &["no longer there: one/a.rs", "took in two/a.rs"]);
    project.cargo(&["check", "--offline"]).expect(0, &[]);
    std::fs::remove_dir_all(project.root.join("two")).unwrap();
    project.judge(&["init"]).expect(0, &["no longer there: two/a.rs"]);
    project.cargo(&["check", "--offline"]).expect(0, &[]);

    let by_hand = "\n[[bin]]\nname = 'x'\npath = 'x.rs'\ntest = false
\n# On another branch.\n[[bin]]\nname = 'y'\npath = 'y.rs'\n";
    project.write("Cargo.toml", project.read("Cargo.toml") + by_hand);
    project.judge(&["init"]).expect(0, &["x.rs is gone", "y.rs is gone"]);
    assert!(project.read("Cargo.toml").ends_with(by_hand));
}

#[test]
fn a_new_solution_has_the_judge_of_those_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        "--- old/a.rs\n//! - judge: codeforces\nfn main() {}\n--- new/.keep\n--- cses-dp/.keep";
    let season = Project::outside(&folder, files);
    season.judge(&["init", "--judge=codeforces"]).expect(0, &[]);
    season.judge(&["init", "--judge=kattis"]).expect(0, &["is kattis, and no longer codeforces"]);
    for (contest, judge) in [("old", "codeforces"), ("new", "kattis"), ("cses-dp", "cses")] {
        let contest = season.within(contest);
        contest.judge(&["new", "b"]).expect(0, &[]);
        assert!(contest.read("b.rs").contains(&format!("judge: {judge}\n")), "{judge}");
    }
}

#[test]
fn an_empty_folder_takes_new_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    project.judge(&["new", "x"]).expect(0, &["judge init"]);
    project.judge(&["new", "y"]).expect(0, &[]).without("judge init");
    for id in ["x.rs", "y.rs"] {
        std::fs::remove_file(project.root.join(id)).unwrap();
    }
    project.judge(&["init"]).expect(0, &["created Cargo.toml"]);
    project.judge(&["new", "a", "beecrowd-1042"]).expect(0, &["created a.rs"]).without("init");
    assert!(project.read("beecrowd-1042.rs").contains("//! - judge: beecrowd\n"));
    project.judge_reading(&["add", "a", "--answer", "-1"], "2\n1 -2").expect(0, &["added-1.in"]);
    project.judge_reading(&["add", "a"], " \n").expect(2, &["empty"]);
    project.fill_in("a.rs", SUM_OF_VALUES);
    project.judge(&["test", "a"]).expect(0, &["1 passed"]);
    project.judge_reading(&["add", "a", "--answer=0"], "").expect(0, &["added-2.in"]);
    project.write("a.rs", printing("cfg!(ONLINE_JUDGE)"));
    project
        .cargo(&["check", "--offline", "--bin=a", "--bin=beecrowd-1042"])
        .expect(0, &[])
        .without("warning");
    assert_eq!(project.read(".gitignore"), "/target\n");
}

#[test]
fn a_package_from_cargo_init_is_only_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let manifest =
        "[package] # mine\nname = 'mine'\nedition = '2021'\n[dependencies]\nitertools = '0.16'\n";
    let project = Project::outside(&folder, "--- src/main.rs\nfn main() {}");
    let manifest = manifest.replace('\n', "\r\n");
    project.write("Cargo.toml", &manifest);
    project.write("a.rs", printing("1"));
    project.sample("a/1", "", "1");
    project.judge(&["init"]).expect(0, &["took in a.rs"]);
    let edited = project.read("Cargo.toml");
    assert!(manifest.split_inclusive('\n').all(|line| edited.contains(line)), "{edited}");
    project.judge(&["test", "a"]).expect(0, &["1 passed"]);
}

const SEASON: &str = "--- template.rs\nfn main() {}\n--- src/lib.rs\npub fn twice(n: u8) -> u8 { 2 * n }
--- one/a.rs\nfn main() { print!(\"{}\", solutions::twice(1)) }\n--- one/samples/a/1.in\n--- one/samples/a/1.out\n2
--- two/a.rs\nfn main() {}\n--- two/samples/a/1.in\n--- two/samples/a/1.out\nwrong";

#[test]
fn every_file_has_the_libraries_at_once_and_a_command_stays_in_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let season = Project::outside(&folder, SEASON);
    season.judge(&["init"]).expect(0, &["took in one/a.rs, two/a.rs\n"]);
    let contest = season.within("one");
    contest.judge(&["test"]).expect(0, &[" a/1", "1 passed"]);
    assert_eq!(contest.judge(&["list"]).expect(0, &[]).stdout, "problem\na\n");
    season.judge(&["test"]).expect(1, &["1 passed, 1 failed"]);

    contest.write("gen.rs", printing("solutions::twice(std::env::args().count() as u8)"));
    contest.write("a2.rs", contest.read("a.rs"));
    contest
        .judge(&["stress", "a", "--gen=gen.rs", "--brute=a2.rs", "--cases=1"])
        .expect(0, &["agrees"]);
    let checker = "pub fn check(_: &str, output: &str, _: &str) -> Result<(), String> {
        if output == solutions::twice(1).to_string() { Ok(()) } else { Err(\"not twice\".into()) } }";
    contest.write("checkers/a.rs", checker);
    contest.judge(&["test", "a", "--compare=checker"]).expect(0, &[]);
    contest
        .judge(&["bundle", "a2", "--dir=samples/a", "--strict", "-o", "-"])
        .expect(0, &["fn twice"]);
}

#[test]
#[ignore = "builds AtCoder's crates"]
fn a_version_that_the_judge_lacks_is_named_and_mended() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    project.judge(&["init"]).expect(0, &[]);
    let said = ["atcoder has itertools 0.14.0", "`judge init --judge atcoder`"];
    project.judge(&["new", "a", "--judge=atcoder"]).expect(0, &said);
    project.sample("a/1", "1 1", "1");
    project.fill_in("a.rs", SORTED_VALUES);
    project.judge(&["test", "a"]).expect(0, &said);

    project.judge(&["init", "--judge=atcoder"]).expect(0, &[]);
    project.judge(&["test", "a"]).expect(0, &[]).without("warning");
    for line in ["ac-library-rs = { version = \"=0.2.0\" }", "superslice", "num = "] {
        assert!(project.read("Cargo.toml").contains(line), "{line}");
    }
    project.judge(&["new", "b"]).expect(0, &[]).without("warning");
    assert!(project.read("b.rs").contains("judge: atcoder"));
}

#[test]
fn new_main_makes_the_folder_that_test_reads() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- .keep");
    project.judge(&["new", "main"]).expect(0, &["created samples/my code"]);
    project.sample("my code/1", "1 5", "5");
    project.fill_in("main.rs", SUM_OF_VALUES);
    project.judge(&["test", "main"]).expect(0, &["1 passed"]);
}
