//! A bundle is the program that Cargo builds, or the command says where it may not be.

use crate::project::{Project, printing};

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
        "same program as `cargo build`",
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
fn a_line_that_moves_excuses_nothing_else() {
    let project = Project::new("moved-line", HIDDEN_IMPL);
    project.sample("a/1", "", "2");
    // The unused import goes, and so each line moves up.
    let start = "#![allow(unused)]\nuse itertools::Itertools;\nuse odd::Size;
macro_rules! trace { () => { eprintln!(\"{}\", std::line!()) } }";
    project.write("src/bin/a.rs", format!("{start}\n{}", printing("vec![()].size()")));
    let larger_cut = "keeps all its macro calls and impls";
    project.judge(&["bundle", "a", "--strict"]).expect(0, &[larger_cut, "`cargo build`; passed"]);

    project
        .write("src/bin/a.rs", format!("{start}\n{}", printing("{ trace!(); vec![()].size() }")));
    let said = [larger_cut, "a.rs:4:", "a place in the bundle", "but for the places"];
    project.judge(&["bundle", "a"]).expect(0, &said);
}

#[test]
fn a_bundle_that_cannot_be_compared_says_so_and_is_not_cut() {
    let project = Project::new("uncompared", HIDDEN_IMPL);
    project.sample("a/1", "", "2");
    project.write("src/bin/a.rs", format!("use odd::Size;\n{}", printing("vec![()].size()")));
    // The builds that a bundle is compared with would go there.
    project.write("target/judge/reference", "");
    let said = ["could not be compared", "bundled uncut", "NOT compared"];
    project.judge(&["bundle", "a", "-o", "-"]).expect(0, &said).expect(0, &["fn unreached"]);
    project.judge(&["bundle", "a", "--strict"]).expect(1, &["allows no warnings"]);
}

/// One library's macro is called by another, which the linker does not give its own features.
#[test]
fn a_bundle_that_differs_is_refused_with_the_functions_name() {
    let files = format!(
    "outer = {{ path = 'outer', features = ['wide'] }}
--- inner/src/lib.rs\n#[macro_export] macro_rules! bits {{ () => {{ if cfg!(feature = \"wide\") {{ 64 }} else {{ 32 }} }} }}
--- outer/Cargo.toml\n[package]\nname = 'outer'\nedition = '2024'\n[features]\nwide = []\n[dependencies]\ninner.path = '../inner'
--- outer/src/lib.rs\npub fn width() -> u8 {{ inner::bits!() }}\n--- src/bin/a.rs\n{}",
    printing("outer::width()")
);
    let project = Project::new("differs", &files);
    project.judge(&["bundle", "a"]).expect(1, &["another program", "`outer::width`"]);
}

#[test]
fn what_is_not_reached_neither_refuses_nor_warns() {
    let folder = tempfile::tempdir().unwrap();
    let files = "--- algo/Cargo.toml\n[package]\nname = 'algo'\nedition = '2021'\n--- algo/src/lib.rs
pub fn one() -> u8 { 1 }
macro_rules! at { () => { line!() } }
pub fn idle() -> (&'static str, u32) { dbg!((file!(), at!())) }
--- a/Cargo.toml\n[package]\nname = 'a'\nedition = '2021'\n[dependencies]\nalgo.path = '../algo'\n[dev-dependencies]\nproconio = '0.6'
--- a/examples/b.rs\nfn main() { println!(\"{}\", algo::one() + proconio::read_value!(u8)) }
--- a/samples/b/1.in\n2\n--- a/samples/b/1.out\n3";
    let bundle = ["bundle", "b", "--strict", "-o", "-"];
    Project::outside(&folder, files).within("a").judge(&bundle).expect(0, &["mod judge_io"]);
}

#[test]
fn a_package_whose_own_library_is_imported_and_not_used_is_compared() {
    let files = "--- src/lib.rs\npub mod prelude { pub use crate::idle; }\npub fn idle() {}";
    let project = Project::new("idle-prelude", files);
    project.write("src/bin/a.rs", format!("use demo::prelude::*;\n{}", printing("1")));
    project.sample("a/1", "", "1");
    let ran = project.judge(&["bundle", "a", "-o", "-", "--strict"]);
    ran.expect(0, &["same program"]).without("prelude");
}

#[test]
fn the_edition_that_is_right_is_named() {
    let library = "pub struct Loud(pub u8);\nimpl Drop for Loud { fn drop(&mut self) { print!(\"{}\", self.0) } }
pub fn last() -> u8 { let _first = Loud(1); Loud(2).0 }";
    let files = format!(
        "odd.path = 'odd'\n--- odd/Cargo.toml\n[package]\nname = 'odd'\nedition = '2021'
--- odd/src/lib.rs\n{library}\n--- src/bin/a.rs\n{}",
        printing("odd::last()")
    );
    let project = Project::new("right-edition", &files);
    project.sample("a/1", "", "122");
    project
        .judge(&["bundle", "a", "--edition=2021,2024"])
        .expect(0, &["choose edition 2021", "ready as edition 2021:"]);
    project.judge(&["bundle", "a", "--edition=2024"]).expect(1, &["lib.rs:3:", "drops a value"]);
}

#[test]
fn a_bundle_reads_from_the_solution_down_to_other_peoples_code() {
    let files = "zoo.path = 'zoo'\nitertools = '0.16'\n--- zoo/src/lib.rs
pub mod far;
/* about the spare one */
pub fn spare() {}
// about the tests
#[cfg(test)]
mod tests {}
--- zoo/src/far.rs\npub fn one() -> u8 {\n    1\n}
--- src/part.rs\npub fn two() -> u8 { 2 }\n#[test]\nfn tested() {}
--- src/bin/a.rs\nuse itertools::Itertools;\n#[path = \"../part.rs\"]\nmod part;
fn main() { print!(\"{}\", [zoo::far::one(), part::two()].iter().join(\"\")) }";
    let project = Project::new("shown", files);
    project.sample("a/1", "", "12");
    let ran = project.judge(&["bundle", "a", "-o", "-", "--strict"]).expect(0, &[]);
    let bundle = ran.without("about the").without("tested").stdout;
    let parts = [
        "fn main",
        "mod part {\n    pub fn two",
        "pub mod far {\n    pub fn one() -> u8 {\n        1",
        "mod itertools",
    ];
    assert!(parts.map(|part| bundle.find(part).expect(&bundle)).is_sorted(), "{bundle}");
}

#[test]
fn a_dbg_that_moves_is_no_difference() {
    let files = format!(
        "odd.path = 'odd'\n--- odd/src/lib.rs\npub fn spare() {{}}\npub fn one() -> u8 {{ dbg!(1) }}\n--- src/bin/a.rs\n{}",
        printing("odd::one()")
    );
    let project = Project::new("moved-dbg", &files);
    project.sample("a/1", "", "1");
    project.judge(&["bundle", "a"]).expect(0, &["same program"]).without("note:");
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
    let source = "fn main() { enum Side { Left } use Side::*; let _ = Left; }";
    project.write("src/bin/a.rs", source);
    project.judge(&["bundle", "a", "--edition=2015"]).expect(1, &["edition 2015 cannot import"]);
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

/// The two macros differ only in which variable they name.
#[test]
fn a_difference_does_not_hide_among_those_of_an_edition() {
    let files = format!(
        "outer = {{ path = 'outer', features = ['wide'] }}
--- inner/src/lib.rs\n#[macro_export] macro_rules! pick {{ ($a:expr, $b:expr) => {{ if cfg!(feature = \"wide\") {{ $a }} else {{ $b }} }} }}
--- outer/Cargo.toml\n[package]\nname = 'outer'\nedition = '2018'\n[features]\nwide = []\n[dependencies]\ninner.path = '../inner'
--- outer/src/lib.rs\npub fn one_of(a: u8, b: u8) -> u8 {{ inner::pick!(a, b) }}\n--- src/bin/a.rs\n{}",
        printing("outer::one_of(1, 2)")
    );
    let bundle = ["bundle", "a", "--edition=2021,2024"];
    Project::new("hidden-difference", &files).judge(&bundle).expect(1, &["`outer::one_of`"]);
}
