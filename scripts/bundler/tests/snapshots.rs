//! What the bundler makes of small crates, with no compiler. In `snapshots/`, `a.rs` is the
//! solution, each other file is a library of its name for the files above it, and `expected` is the
//! bundle.

use judge_bundler::{Crate, CrateId, Dependency, Target, draft};
use judge_kit::judges::Edition;
use pretty_assertions::assert_eq;
use std::fs;

fn bundle(snapshot: &str, edition: Edition, minor_version: u32) -> (String, &str) {
    let (files, expected) = snapshot.split_once("--- expected\n").unwrap();
    let (folder, mut crates) = (tempfile::tempdir().unwrap(), Vec::new());
    for (name, text) in files.split("--- ").skip(1).filter_map(|file| file.split_once(".rs\n")) {
        let root = folder.path().join(format!("{name}.rs"));
        fs::write(&root, text).unwrap();
        crates.push(Crate::new(name, root, Edition::E2021));
    }
    for at in 1..crates.len() {
        let name = crates[at].name.clone();
        for earlier in &mut crates[..at] {
            earlier.externs.insert(name.clone(), Dependency::Inlined(CrateId(at)));
        }
        crates[at].features.insert("on".into());
    }
    let target = Target {
        editions: vec![edition],
        rustc: judge_kit::version::Version::new(minor_version),
        cfg: Vec::new(),
        cargos_cfg: Vec::new(),
        is_windows: false,
        root: folder.path().into(),
    };
    (draft(&crates, &target).unwrap_or_else(|error| format!("{error:#}")), expected)
}

macro_rules! snapshots {
    ($($name:ident: $edition:ident, $minor:literal;)*) => {$(
        #[test]
        fn $name() {
            let snapshot = include_str!(concat!("snapshots/", stringify!($name), ".txt"));
            let (found, expected) = bundle(snapshot, Edition::$edition, $minor);
            assert_eq!(found, expected);
        }
    )*};
}

snapshots! {
    scopes: E2021, 89;
    traits: E2021, 89;
    macro_calls: E2024, 89;
    captures: E2018, 48;
    unreached_crates: E2021, 89;
    macros_in_macros: E2021, 89;
    callbacks: E2021, 89;
    notices: E2021, 89;
}

#[test]
fn text_that_is_not_rust_is_refused_with_its_place() {
    for (source, error) in [
        ("fn main() {\n    (]\n}", "a.rs:2:6: this bracket does not match"),
        ("fn main() {", "a.rs:1:11: this bracket is never closed"),
        ("const A: &str = \"", "a.rs:1:17: this string never ends"),
        (&"(".repeat(100_000), "a.rs:1:501: brackets are nested"),
    ] {
        let (found, _) = bundle(&format!("--- a.rs\n{source}\n--- expected\n"), Edition::E2021, 89);
        assert!(found.contains(error), "{found}");
    }
}

#[test]
fn each_rule_for_keeping_has_a_fixture_that_holds() {
    let fixtures: Vec<_> = include_str!("rules.txt")
        .split("\n=== ")
        .skip(1)
        .map(|case| case.split_once('\n').unwrap())
        .collect();
    let (_, rules) =
        include_str!("../src/cut/reach/rules.rs").split_once("pub enum Rule {").unwrap();
    let rules =
        rules.split('}').next().unwrap().lines().filter_map(|line| line.trim().strip_suffix(','));
    assert_eq!(
        rules.collect::<Vec<_>>(),
        fixtures.iter().map(|(rule, _)| *rule).collect::<Vec<_>>()
    );

    for (rule, texts) in fixtures {
        let (library, solution) = texts.split_once("--\n").unwrap();
        let (found, _) = bundle(
            &format!("--- a.rs\n{solution}--- mylib.rs\n{library}--- expected\n"),
            Edition::E2021,
            89,
        );
        let mut words = texts.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        assert!(
            words.all(|word| !word.starts_with("kept") || found.contains(word)),
            "{rule}:\n{found}"
        );
        assert!(!found.to_lowercase().contains("gone"), "{rule}:\n{found}");
    }
}
