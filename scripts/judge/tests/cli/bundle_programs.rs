//! Kinds of program that break bundlers. Each has to print the same under Cargo and as a bundle.
//!
//! In `programs/`, whatever must not reach a bundle has `unused` or `docs` in it, in either case.

use crate::project::Project;

fn prepared(name: &str, files: &str) -> Project {
    let project = Project::new(name, files);
    if !project.has("samples/a/1.in") {
        project.write("samples/a/1.in", "");
    }
    project.write("samples/a/1.out", project.read("expected"));
    project
}

fn check(project: &Project, flags: &[&str]) -> String {
    project.judge(&["test", "a"]).expect(0, &["1 passed"]);
    let bundle = project
        .judge(&[&["bundle", "a", "-o", "-"], flags].concat())
        .expect(0, &["passed its sample"]);
    assert!(
        !bundle.stderr.contains("main.rs:")
            && !bundle.stderr.contains("since")
            && !bundle.stdout.contains("a project"),
        "{}",
        bundle.stderr
    );
    let (_, libraries) = bundle.stdout.split_once("added by `judge bundle`").unwrap();
    let libraries = libraries.to_lowercase().replace("allow(unused", "");
    assert!(!libraries.contains("unused") && !libraries.contains("docs"), "{}", bundle.stdout);
    bundle.stdout
}

macro_rules! programs {
    ($($test:ident: $name:literal,)*) => {$(
        #[test]
        fn $test() {
            check(&prepared($name, include_str!(concat!("programs/", $name, ".txt"))), &["--strict"]);
        }
    )*};
}

programs! {
    module_layouts_and_paths: "modules",
    macros_exported_and_private: "macros",
    renamed_glob_and_shadowed_imports: "imports",
    a_module_named_like_the_crate: "same-name",
    strings_and_included_files: "strings",
    cfg_features_and_inner_attributes: "cfg",
    the_habits_of_a_personal_library: "library",
    trait_impls_that_nothing_names_in_edition_2024: "traits",
}

#[test]
fn relative_imports_and_exported_macros_build_as_edition_2015() {
    for (name, files) in [
        ("modules-2015", include_str!("programs/modules.txt")),
        ("macros-2015", include_str!("programs/macros.txt")),
    ] {
        check(&prepared(name, files), &["--edition=2015", "--strict"]);
    }
}

#[test]
fn crlf_and_byte_order_marks() {
    let project = prepared("crlf", include_str!("programs/strings.txt"));
    for file in ["src/bin/a.rs", "words/src/lib.rs"] {
        project.write(file, format!("\u{feff}{}", project.read(file).replace('\n', "\r\n")));
    }
    check(&project, &["--strict"]);
}

#[test]
#[ignore = "builds AtCoder's versions of two crates"]
fn proconio_is_stood_in_for_or_left_to_the_judge() {
    let project = prepared("proconio", include_str!("programs/proconio.txt"));
    let bundle = check(&project, &["--edition=2015,2024", "--strict"]);
    assert!(
        bundle.starts_with("use proconio::marker::{Chars, Usize1};")
            && bundle.contains("mod judge_io {")
    );

    project.sample("b/1", "3 1 2 3", "3 2 1");
    let bundle = project.judge(&["bundle", "b", "-o", "-"]).expect(0, &["passed its sample"]);
    pretty_assertions::assert_eq!(
        crate::project::unsealed(&bundle.stdout),
        project.read("src/bin/b.rs")
    );
    project.judge(&["bundle", "b", "--judge=kattis"]).expect(0, &["includes itertools"]);

    // This macro is newer than AtCoder's proconio.
    project.write("src/bin/b.rs", project.read("src/bin/b.rs").replace("input", "input_once"));
    project
        .judge(&["bundle", "b"])
        .expect(1, &["b.rs:4:5: unresolved import `proconio::input_once`"]);
}

#[test]
fn proconios_other_spellings() {
    let source = "use proconio::source::once::OnceSource;
use proconio::*;
mod mine { pub struct Output; pub struct Print; }
use mine::*;
#[proconio_derive::fastout]
fn main() {
    input! { from OnceSource::from(\"4\"), n: u8 }
    let (Output, Print) = (Output, Print);
    println!(\"{n}\");
}";
    let files = format!(
        "proconio = '0.6'\nproconio-derive = '*'\n--- src/bin/a.rs\n{source}\n--- expected\n4"
    );
    let bundle = check(&prepared("spellings", &files), &["--strict"]);
    let main = "fn main() { crate::proconio::with_fastout!({\n    input! {";
    assert!(bundle.contains(main), "{bundle}");
}

#[test]
fn a_fastout_body_loses_its_unused_imports_and_gets_no_warning() {
    let files = "proconio = { version = '0.6', features = ['derive'] }\nitertools = '0.16'
--- expected\n0\n1\n--- src/bin/a.rs
#[proconio::fastout]
fn count() { for n in 0..2 { println!(\"{n}\"); } }
#[proconio::fastout]
fn main() {
    use itertools::Itertools;
    use proconio::marker::Chars;
    count();
}";
    let bundle = check(&prepared("fastout-body", files), &["--strict"]);
    assert!(!bundle.contains("itertools") && !bundle.contains("Chars"), "{bundle}");
}

#[test]
fn one_type_from_300_modules_that_share_names() {
    let module = |n| {
        format!("pub mod m{n} {{
    use crate::prelude::*;
    pub struct Tree(pub u32);
    pub trait Monoid {{ fn new() -> Self; fn get(&self) -> u32 {{ {n} }} }}
    macro_rules! ops {{ ($t:ty) => {{ impl Monoid for $t {{ fn new() -> Self {{ Tree({n}) }} }} }} }}
    ops!(Tree);
    impl Tree {{ pub fn new() -> Tree {{ Tree(base() + {n}) }} pub fn get(&self) -> u32 {{ self.0 }} }}
}}\n")
    };
    let library =
        "pub mod prelude { pub fn base() -> u32 { #[cfg(debug_assertions)] eprintln!(); 1000 } }\n"
            .to_owned()
            + &(0..300).map(module).collect::<String>();
    let source = "fn main() { println!(\"{}\", big::m77::Tree::new().get()) }";
    let files = format!(
        "big = {{ path = 'big' }}\n--- big/src/lib.rs\n{library}\n--- src/bin/a.rs\n{source}\n--- expected\n1077"
    );
    let bundle = check(&prepared("shared-names", &files), &["--strict"]);
    assert!(bundle.len() < 1000, "{bundle}");
}

#[test]
fn a_bundle_keeps_the_users_comments_and_has_short_lines() {
    let files = "proconio = '0.6'\n--- samples/a/1.in\n2 3\n--- expected\n5\n--- src/bin/a.rs
//! # Title
//!
//! Mine.
use proconio::read_value;
fn main() {
    let first = read_value!(u8); // mine too
    println!(\"{}\", first + std::thread::spawn(|| read_value!(u8)).join().unwrap());
}";
    let project = prepared("threads", files);
    let plain = check(&project, &["--strict"]);
    assert!(plain.starts_with("//! # Title\n//!\n//! Mine.\n") && plain.contains("// mine too"));
    for part in ["cfg(", "\t", "{\n}", "fastout", "atexit", "count of cases"] {
        assert!(!plain.contains(part), "{part:?} in\n{plain}");
    }
    assert!(plain.lines().all(|line| line.len() <= 120), "{plain}");

    project.write("src/bin/a.rs", project.read("src/bin/a.rs").replace("Mine.", "- lesson: 1.1"));
    assert!(check(&project, &["--strict"]).starts_with("// Title\nuse "));
}

#[test]
fn proconios_stand_in_suits_any_names_and_lints_and_keeps_its_messages() {
    let files = "proconio = '0.6'\n--- samples/a/1.in\n2 x\n--- expected\n9 x\n--- src/bin/a.rs
#![forbid(unsafe_code)]
#![allow(non_upper_case_globals)]
use proconio::source::{Source, once::OnceSource};
static count: u8 = 7;
fn word<R: std::io::BufRead, S: Source<R>>(source: &mut S) -> &str { source.next_token_unwrap() }
fn main() {
    proconio::input! { values: [u8; 1], rest: String }
    println!(\"{} {}\", values[0] + count, word(&mut OnceSource::from(&*rest)));
}";
    let project = prepared("stand-in", files);
    check(&project, &["--strict"]);
    project.sample("a/1", "\nx", "9 x");
    project.judge(&["bundle", "a"]).expect(1, &["line 2: `values` cannot be \"x\""]);
}
