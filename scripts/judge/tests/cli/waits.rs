//! Other people's crates are built once, and beforehand.

use crate::project::Project;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use walkdir::WalkDir;

/// Every build of a published crate that lies below the project or in its cache.
fn builds_of(name: &str, project: &Project) -> BTreeSet<String> {
    let files = [&project.root, &project.cache].into_iter().flat_map(WalkDir::new).flatten();
    let paths = files.map(|file| file.path().to_string_lossy().into_owned());
    paths.filter(|path| path.contains(&format!("lib{name}-")) && path.ends_with(".rlib")).collect()
}

const SUMS: &str = "--- Cargo.toml
[package]\nname = 'demo'\nedition = '2024'
[dependencies]\nitertools = '0.16'\nnear = { path = '../near' }
--- ../near/Cargo.toml\n[package]\nname = 'near'\n[dependencies]\nfar = { path = '../far' }
--- ../near/src/lib.rs\npub extern crate far;
--- ../far/Cargo.toml\n[package]\nname = 'far'
--- ../far/src/lib.rs
#[inline(never)] pub fn twice(n: u8) -> u8 { debug_assert!(n > 0, \"not zero\"); n * 2 }
--- src/bin/a.rs
use itertools::Itertools;
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    print!(\"{}\", numbers.map(near::far::twice).sum1::<u8>().unwrap());
}
--- samples/a/library.in\n200\n--- samples/a/library.out\n144
--- samples/a/generic.in\n100 100\n--- samples/a/generic.out\n144
--- samples/a/zero.in\n0\n--- samples/a/zero.out\n0";

#[test]
fn checks_reach_all_of_the_users_packages_and_rebuild_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, SUMS);
    let overflows = ["multiply with overflow", "add with overflow"];
    // There is no Cargo.lock yet.
    project.judge(&["test", "--overflow-checks"]).expect(1, &overflows).without("not zero");
    project.judge(&["test"]).expect(0, &["3 passed"]);
    project.judge(&["test", "--debug"]).expect(1, &overflows).expect(1, &["not zero", "a.rs:5"]);
    project.judge(&["test"]).expect(0, &["3 passed"]);
    assert_eq!(builds_of("itertools", &project).len(), 1);
}
