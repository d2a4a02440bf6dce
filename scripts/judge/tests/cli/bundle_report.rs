//! What `judge bundle` says, and what it keeps to itself.

use crate::project::{Project, printing};
use crate::too_new::without_old_compilers;
use pretty_assertions::assert_eq;

fn project(name: &str, files: &str, source: &str) -> Project {
    let project = Project::new(name, files);
    project.write("src/bin/a.rs", source);
    project.sample("a/1", "", "1");
    project
}

#[test]
fn the_answer_comes_first_and_a_missing_compiler_is_one_calm_line() {
    let project = project("answer", "", "fn main() { println!(\"1\") }");
    let bundle =
        |flags: &[&str]| without_old_compilers(&project, &[&["bundle", "a"], flags].concat());
    let said = bundle(&["--judge=beecrowd"]).expect(0, &["main.rs  "]).stderr;
    let untried = "rustc 1.48 was not tried. To add it: rustup toolchain install 1.48.0";
    let ready = "ready for beecrowd: same program as `cargo build`; passed its sample";
    assert!(said.starts_with(&format!("{ready}\n{untried}")), "{said}");
    assert_eq!(said.lines().count(), 2, "{said}");
    bundle(&["--judge=beecrowd", "--strict"]).expect(1, &["--strict needs", untried]);

    bundle(&[]).expect(0, &["ready: same program", "it has no judge"]);
    bundle(&["--judge=uva"]).expect(0, &["ready to study: ", "uva takes no Rust"]);
    project.write("samples/a/2.in", "");
    let said = bundle(&["--judge=local"]).expect(0, &["with no answer"]).stderr;
    assert!(said.lines().all(|line| line.len() <= 80), "{said}");
}

#[test]
fn a_build_that_fails_is_not_called_the_same_program() {
    let source = format!("#[cfg(atcoder)]\n{}", printing("1"));
    let project = project("only-on-the-judge", "", &source);
    let ran = project.judge(&["bundle", "a", "--judge=atcoder"]);
    ran.expect(0, &["same program as your files", "Cargo does not compile it"]).without("build`");
}

#[test]
fn a_failed_sample_names_the_edition_only_if_another_passes() {
    let project = project("sample-edition", "", &printing("2"));
    project
        .judge(&["bundle", "a", "--edition=2018,2021"])
        .expect(1, &["gets WA"])
        .without("edition");

    // The comparison leaves out a closure's size, and from edition 2021 this one holds two references.
    let source = "fn main() {
    let pair = (1u8, 2u8);
    let sum = || pair.0 + pair.1;
    print!(\"{}\", std::mem::size_of_val(&sum) / std::mem::size_of::<[usize; 2]>());
}";
    project.write("src/bin/a.rs", source);
    let ran = project.judge(&["bundle", "a", "--edition=2018,2021"]);
    ran.expect(1, &["gets WA as edition 2018, and passes as 2021"]);
}

#[test]
fn a_failed_sample_has_its_problems_name_and_says_whose_line_panicked() {
    let project = project("sample-panic", "", "fn main() { panic!() }");
    project.judge(&["bundle", "a"]).expect(1, &["RE    a/1", "that line is the bundle's"]);
}

#[test]
fn a_remark_on_a_sample_that_passes_is_made_once() {
    let project = project("bundle-remark", "", "fn main() { println!(\"1\\n\") }");
    project.sample("a/2", "", "1");
    let said = project.judge(&["bundle", "a", "--judge=beecrowd"]).expect(0, &[]).stderr;
    assert_eq!(said.matches("ends with a blank line").count(), 1, "{said}");
}

#[test]
fn a_list_that_is_cut_short_says_how_many_more_there_are() {
    let idle: String = (1..=7).map(|n| format!("fn idle_{n}() {{}}\n")).collect();
    let project = project("seven-warnings", "", &format!("{idle}{}", printing("1")));
    project.judge(&["bundle", "a"]).expect(0, &["idle_5", "and 2 more"]).without("idle_6");

    let errors: String =
        (1..=23).map(|n| format!("fn f{n}() {{ u8::try_from({n}); }}\n")).collect();
    project.write("src/bin/a.rs", format!("{errors}{}", printing("1")));
    project.judge(&["bundle", "a", "--edition=2018"]).expect(1, &["fn f20", "and 3 more"]);
}

#[test]
fn a_feature_that_only_the_packages_library_asks_about_gets_its_note() {
    let files = "[features]\ndefault = ['local']\nlocal = []
--- src/lib.rs\npub fn one() -> u8 { if cfg!(feature = \"local\") { eprintln!() } 1 }";
    let project = project("library-feature", files, &printing("demo::one()"));
    project.judge(&["bundle", "a"]).expect(0, &["with `local` on"]);
}

#[test]
fn another_into_iter_gets_the_advice_for_its_type() {
    let project = project("into-iter", "", "");
    for (items, edition, help) in [
        ("[1u8]", "--edition=2018", "help: write `vec![1, 2]`"),
        ("Box::<[u8]>::from([1])", "--edition=2021", "help: call `into_vec()` first"),
    ] {
        project.write("src/bin/a.rs", printing(&format!("{items}.into_iter().sum::<u8>()")));
        project.judge(&["bundle", "a", edition]).expect(1, &["calls another method", help]);
    }
}

#[test]
fn it_is_as_quiet_as_cargo() {
    let lints = "[lints.rust]\ndead_code = 'allow'\nstatic_mut_refs = 'allow'";
    let source = "static mut SEEN: Vec<u8> = Vec::new();
fn idle() {}
fn main() { unsafe { SEEN.push(0); print!(\"{}\", SEEN.len()) } }";
    let project = project("quiet", lints, source);
    project.judge(&["bundle", "a", "--strict"]).expect(0, &[]).without("warning");
    project.write("src/bin/a.rs", source.replace("{ unsafe", "{ let spare = 1; unsafe"));
    project.judge(&["bundle", "a"]).expect(0, &["a.rs:3:", "`spare`"]).without("idle");
}

/// A folder can stand in for the registry, and its crates are then other people's. The tests share
/// their builds of those, so each has its own `name`.
fn with_a_published_crate(name: &str, library: &str, source: &str) -> Project {
    let files = format!(
        "theirs = {{ package = '{name}', version = '1' }}
--- .cargo/config.toml\n[source.crates-io]\nreplace-with = 'folder'\n[source.folder]\ndirectory = 'vendor'
--- vendor/theirs/.cargo-checksum.json\n{{\"files\": {{}}}}
--- vendor/theirs/Cargo.toml\n[package]\nname = '{name}'\nversion = '1.0.0'\nedition = '2021'
--- vendor/theirs/src/lib.rs\n{library}"
    );
    let project = project(name, &files, source);
    std::fs::remove_file(project.root.join("Cargo.lock")).unwrap();
    project
}

#[test]
fn no_line_of_someone_elses_crate_gets_a_warning() {
    let library = "macro_rules! here { () => { line!() } }
pub fn one() -> u32 { if cfg!(windows) { 1 } else { here!().min(1) } }";
    let project = with_a_published_crate("their-lines", library, &printing("theirs::one()"));
    let ran = project.judge(&["bundle", "a", "--judge=codeforces"]);
    ran.expect(0, &["the crate `their-lines` was not tried"]).without("warning").without("lib.rs");
}

#[test]
fn someone_elses_crate_that_is_too_new_is_named_and_not_its_lines() {
    let library = "pub fn one() -> u8 { let Some(n) = Some(1) else { return 0 }; n }";
    let project = with_a_published_crate("their-age", library, &printing("theirs::one()"));
    let ran = project.judge(&["bundle", "a", "--judge=beecrowd"]);
    ran.expect(1, &["the crate `their-age` needs Rust 1.65", "in its lib.rs"]).without("lib.rs:1");
}

#[test]
fn an_error_in_someone_elses_crate_is_shown_as_cargo_gives_it() {
    let library = "pub fn one() -> i64 { 1i32 }";
    let project = with_a_published_crate("their-error", library, &printing("theirs::one()"));
    project.judge(&["bundle", "a"]).expect(2, &["lib.rs:1:", "mismatched types"]);
}
