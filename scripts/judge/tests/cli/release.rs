//! The release's number, and packages that were made under the one before.

use crate::project::Project;
use pretty_assertions::assert_eq;

const SUM: &str = "//! - judge: beecrowd
fn main() { judge_io::input! { a: i64, b: i64 } println!(\"{}\", a + b); }";

#[test]
fn the_tool_tells_the_number_of_the_changelogs_newest_release() {
    let mut lines = include_str!("../../../../CHANGELOG.md").lines();
    let newest = lines.find_map(|line| line.strip_prefix("## ")).unwrap();
    let said = Project::new("version", "").judge(&["--version"]).expect(0, &[]).stdout;
    assert_eq!(said, format!("judge {newest}\n"));
}

/// `cargo add` writes a version beside a path or a git address, and Cargo refuses a crate that does
/// not match it.
#[test]
fn a_package_that_asks_for_our_crates_as_0_1_0_gets_them() {
    let crates = "judge-io = { version = '0.1.0', path = '{root}/judge-io' }
knights = { version = '0.1.0', path = '{root}/knights' }
[dev-dependencies]
judge-kit = { version = '0.1.0', path = '{root}/scripts/kit' }";
    let project = Project::new("asks-for-0-1-0", &format!("{crates}\n--- src/bin/a.rs\n{SUM}"));
    project.sample("a/1", "3 4", "7\n");
    project.judge(&["bundle", "a"]).expect(0, &["passed its sample"]);
}

#[test]
fn a_package_from_init_keeps_its_copy_of_judge_io_0_1_0() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, &format!("--- a.rs\n{SUM}"));
    project.judge(&["init"]).expect(0, &[]);
    let entry = |version: &str| format!("name = \"judge-io\"\nversion = \"{version}\"");
    for path in ["judge-io/Cargo.toml", "Cargo.lock"] {
        let (text, todays) = (project.read(path), entry(env!("CARGO_PKG_VERSION")));
        assert!(text.contains(&todays), "{text}");
        project.write(path, text.replace(&todays, &entry("0.1.0")));
    }
    let stored = || ["judge-io/Cargo.toml", "Cargo.lock"].map(|path| project.read(path));
    let before = stored();

    // Unlike `a.rs`, this file is no binary of the package yet.
    project.write("b.rs", SUM);
    for id in ["a", "b"] {
        project.sample(&format!("{id}/1"), "3 4", "7\n");
        project.judge(&["bundle", id]).expect(0, &["passed its sample"]);
    }
    project.judge(&["init"]).expect(0, &["took in b.rs"]);
    project.judge(&["test"]).expect(0, &["2 passed"]);
    assert_eq!(stored(), before);
}
