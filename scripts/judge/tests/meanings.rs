//! A bundle is the program that Cargo builds, or the command says where it may not be.

mod project;

use project::{Project, printing};

#[test]
fn each_case_keeps_its_meaning() {
    let project = Project::new(
        "meanings",
        "mylib.path = 'mylib'\nproconio = { version = '0.6', features = ['derive'] }",
    );
    project.write("Cargo.toml", project.read("Cargo.toml").replace("2024", "2021"));
    let mut faults = Vec::new();
    for case in include_str!("programs/meanings.txt").split("\n=== ").skip(1) {
        let (title, texts) = case.split_once('\n').unwrap();
        let (library, solution) = texts.split_once("--\n").unwrap();
        let option = |key: &str| title.split(' ').find_map(|word| word.strip_prefix(key));
        let edition = option("library=").unwrap_or("2021");
        project
            .write("mylib/Cargo.toml", format!("[package]\nname = 'mylib'\nedition = '{edition}'"));
        project.write("mylib/src/lib.rs", library);
        project.write("src/bin/a.rs", solution);
        project.sample("a/1", "", &project.judge(&["run", "a"]).expect(0, &[]).stdout);

        let bundle = ["bundle", "a", "-o", "-", "--judge", option("judge=").unwrap_or("local")];
        let ran = project.judge(&bundle);
        let is_right = match option("tells=") {
            Some(place) => ran.stderr.contains(place) && ran.stderr.contains("before edition"),
            None => !["since the smallest cut", "before edition", "NOT"]
                .iter()
                .any(|it| ran.stderr.contains(it)),
        };
        if ran.status != 0 || !is_right || ran.stdout.contains("unreached") {
            faults.push(format!("{title}:\n{}{}", ran.stderr, ran.stdout));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The cutter cannot see which type this `impl` is for, and without it the call finds another.
const HIDDEN_IMPL: &str = "odd.path = 'odd'\nitertools = '0.16'\n--- odd/src/lib.rs
pub trait Size { fn size(&self) -> u8; }
impl<T> Size for [T] { fn size(&self) -> u8 { 1 } }
pub struct Spare;
macro_rules! larger { ($spare:ty, $($kind:tt)*) => { impl Size for $($kind)* { fn size(&self) -> u8 { 2 } } } }
macro_rules! list { () => { Vec<()> } }
larger!(Spare, list!());
pub mod apart { pub fn unreached() {} }";

#[test]
fn a_wrong_cut_that_passes_the_samples_gives_way_to_a_larger_one() {
    let project = Project::new("wrong-cut", HIDDEN_IMPL);
    let main = printing("std::io::stdin().lines().count() as u8 * vec![()].size()");
    project.write(
        "src/bin/a.rs",
        format!("#![allow(unused)]\nuse itertools::Itertools;\nuse odd::Size;\n{main}"),
    );
    project.sample("a/1", "", "0");
    let said = [
        "keeps all its macro calls and impls, since the smallest cut is another program",
        "checked to be the same code",
    ];
    for flag in ["--strict", "--force"] {
        project
            .judge(&["bundle", "a", "-o", "-", flag])
            .expect(0, &said)
            .without("unreached")
            .without("mod itertools");
    }
}

#[test]
fn a_cut_that_cannot_be_checked_gets_a_warning() {
    let library = "pub fn one() -> u8 { 1 }\npub fn folder() -> &'static str { env!(\"CARGO_MANIFEST_DIR\") }";
    let files = format!(
        "odd.path = 'odd'\n--- odd/src/lib.rs\n{library}\n--- src/bin/a.rs\n{}",
        printing("odd::one()")
    );
    let project = Project::new("unchecked-cut", &files);
    project.sample("a/1", "", "1");
    project
        .judge(&["bundle", "a"])
        .expect(0, &["warning: the cut is not checked", "lib.rs:2:", "the cut is NOT checked"]);
    project.judge(&["bundle", "a", "--strict"]).expect(1, &["allows no warnings"]);
}

#[test]
fn a_dbg_that_moves_is_no_difference() {
    let files = format!(
        "odd.path = 'odd'\n--- odd/src/lib.rs\npub fn spare() {{}}\npub fn one() -> u8 {{ dbg!(1) }}\n--- src/bin/a.rs\n{}",
        printing("odd::one()")
    );
    let project = Project::new("moved-dbg", &files);
    project.sample("a/1", "", "1");
    project.judge(&["bundle", "a"]).expect(0, &["checked to be the same code"]).without("note:");
}

#[test]
fn features_are_chosen_by_flags_or_once_for_the_project() {
    let source = format!(
        "#[cfg(feature = \"local\")]\n{}\n#[cfg(not(feature = \"local\"))]\n{}",
        printing("\"runner\""),
        printing("1 + u8::from(cfg!(feature = \"more\"))")
    );
    let files = format!(
        "[features]\ndefault = ['local']\nlocal = []\nmore = []\n--- src/bin/a.rs\n{source}\n--- src/bin/one.rs\n{}",
        printing("1")
    );
    let project = Project::new("features", &files);
    project.sample("a/1", "", "1");
    project.judge(&["test", "a"]).expect(1, &["runner"]);
    project.judge(&["bundle", "a", "--force"]).expect(0, &["with `local` on"]);
    for command in [
        &["test", "a"][..],
        &["run", "a"],
        &["bundle", "a"],
        &["stress", "a", "--gen=one", "--brute=one", "--cases=1"],
    ] {
        project
            .judge(&[command, &["--no-default-features"]].concat())
            .expect(0, &[])
            .without("runner")
            .without("sets no feature");
    }
    project.write(
        "Cargo.toml",
        project.read("Cargo.toml") + "\n[workspace.metadata.judge]\ndefault-features = false",
    );
    project.judge(&["test", "a"]).expect(0, &[]);
    project.judge(&["bundle", "a", "--features=more"]).expect(1, &["with `more` on", "gets WA"]);
    project.write("Cargo.toml", project.read("Cargo.toml") + "\nfeature = []");
    project.judge(&["test", "a"]).expect(2, &["metadata.judge", "unknown field `feature`"]);
}

#[test]
fn advice_on_edition_2015_comes_only_when_that_failed() {
    let project = Project::new("advice-2015", "--- src/bin/a.rs\nuse gone::Thing;\nfn main() {}");
    project
        .judge(&["bundle", "a", "--edition=2021"])
        .expect(1, &["unresolved import"])
        .without("edition 2015");
    project.judge(&["bundle", "a", "--edition=2015"]).expect(1, &["in edition 2015 a `use`"]);
}

#[test]
fn an_old_library_is_migrated_beside_one_that_needs_the_newest_edition() {
    let project = Project::new(
        "three-editions",
        "old.path = 'old'\nnew.path = 'new'
--- old/Cargo.toml\n[package]\nname = 'old'\nedition = '2018'\n--- old/src/lib.rs
pub fn is_reference() -> bool { std::mem::size_of_val(&[1u8].into_iter().next().unwrap()) > 1 }
--- new/Cargo.toml\n[package]\nname = 'new'\nedition = '2024'\n--- new/src/lib.rs
pub fn is_large(n: Option<u8>) -> bool { if let Some(n) = n && n > 1 { true } else { false } }
--- src/bin/a.rs\nfn main() { println!(\"{} {}\", old::is_reference(), new::is_large(Some(2))) }",
    );
    project.sample("a/1", "", "true true");
    project.judge(&["test", "a"]).expect(0, &[]);
    project.judge(&["bundle", "a", "--strict"]).expect(0, &[]);
}
