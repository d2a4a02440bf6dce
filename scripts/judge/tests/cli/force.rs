//! `--force` writes the best file that there is, and its last line names the check that failed.

use crate::project::{Project, printing};
use crate::too_new::without_old_compilers;

const SUBMISSION: &str = "target/submit/a/main.rs";

/// Gives the file. It has to be refused first, with `--force` named as the way out.
#[track_caller]
fn forced(project: &Project, flags: &[&str], failed: &[&str]) -> String {
    let bundle =
        |more: &[&str]| without_old_compilers(project, &[&["bundle", "a"], flags, more].concat());
    let refusal = bundle(&[]).expect(1, &failed[..1]).stderr;
    assert!(refusal.ends_with("--force writes it all the same\n"), "{refusal}");
    assert!(!project.has(SUBMISSION));

    let said = bundle(&["--force"]).expect(0, &[]).without("ready for").stderr;
    let last = said.lines().last().unwrap();
    assert!(last.starts_with("NOT ready") && failed.iter().all(|it| last.contains(it)), "{said}");
    project.read(SUBMISSION)
}

const LIBRARY: &str = "--- src/lib.rs\npub fn one() -> u8 { 1 }\npub fn unreached() {}";

fn project(name: &str, files: &str, source: &str) -> Project {
    let project = Project::new(name, files);
    // beecrowd wants a line break at the end.
    project.write("src/bin/a.rs", source.replace("print!", "println!"));
    project.sample("a/1", "", "1");
    project
}

#[test]
fn past_a_sample_the_size_and_both() {
    let files = format!("{LIBRARY}\n--- judges.toml\n[tiny]\nlimit = 10");
    let project = project("force-size", &files, &printing("demo::one()"));
    assert!(
        !forced(&project, &["--judge=tiny"], &["the limit on tiny is 10"]).contains("unreached")
    );
    project.sample("a/1", "", "2");
    forced(&project, &[], &["sample 1 gets WA"]);
    forced(&project, &["--judge=tiny"], &["the limit on tiny", "sample 1 gets WA"]);
    std::fs::remove_dir_all(project.root.join("samples")).unwrap();
    forced(&project, &[], &["it was not run"]);
}

#[test]
fn past_strict() {
    let project = project("force-strict", "", &printing("{ let spare = 0; 1 }"));
    forced(&project, &["--strict"], &["--strict allows no warnings"]);
}

#[test]
fn past_the_judges_age_and_edition() {
    let let_else = printing("{ let Some(n) = Some(demo::one()) else { return }; n }");
    let project = project("force-age", LIBRARY, &let_else);
    let bundle = forced(&project, &["--judge=beecrowd"], &["beecrowd has Rust 1.48"]);
    assert!(!bundle.contains("unreached"), "{bundle}");

    let chain = printing("if let Some(n) = Some(demo::one()) && n > 0 { n } else { 0 }");
    project.write("src/bin/a.rs", chain);
    let bundle = forced(&project, &["--edition=2021"], &["does not compile as edition 2021"]);
    assert!(!bundle.contains("unreached"), "{bundle}");
    // It is still run, under its own edition.
    project.sample("a/1", "", "2");
    forced(&project, &["--judge=kattis"], &["kattis has Rust 1.85", "sample 1 gets WA"]);
}

#[test]
fn past_the_edition_that_a_lone_file_has_from_its_judge() {
    let folder = tempfile::tempdir().unwrap();
    let project = Project::outside(&folder, "--- samples/a/1.in\n--- samples/a/1.out\n1");
    let blame = "does not compile as edition 2018, the newest that beecrowd has";
    for (value, in_test, help) in [
        ("if let Some(n) = Some(1) && n > 0 { n } else { 0 }", blame, "one `if` inside the other"),
        ("u8::try_from(1).unwrap()", blame, "add `use std::convert::TryFrom;`"),
    ] {
        let main = printing(value).replace("print!", "println!");
        project.write("a.rs", format!("//! - judge: beecrowd\n{main}"));
        project.judge(&["test", "a"]).expect(1, &[in_test]);
        project.judge(&["bundle", "a"]).expect(1, &[help, "--force writes it"]);
        project.judge(&["bundle", "a", "--force", "-o", "-"]).expect(0, &[value, "NOT ready"]);
    }
    project.write("a.rs", "//! - judge: beecrowd\nfn main() { broken }");
    project.judge(&["test", "a"]).expect(1, &["does not compile"]).without("edition");
}

#[test]
#[ignore = "needs rustc 1.48 in JUDGE_RUSTC"]
fn past_the_judges_own_compiler() {
    let old = std::env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is set");
    let project = project("force-old", LIBRARY, &printing("demo::one().abs_diff(2)"));
    let flags = ["--judge=beecrowd", "--rustc", &old];
    assert!(!forced(&project, &flags, &["beecrowd has Rust 1.48"]).contains("unreached"));
    project.sample("a/1", "", "2");
    forced(&project, &flags, &["beecrowd has Rust 1.48", "sample 1 gets WA"]);
}

#[test]
fn past_a_difference_with_whole_libraries_if_those_fit() {
    let spare = "    let _ = 0;\n".repeat(200);
    let files = format!(
        "{LIBRARY}\npub fn large() {{\n{spare}}}\n--- judges.toml\n[tight]\nlimit = 900\neditions = [2018]"
    );
    // Before edition 2021 the items are references.
    let source = printing("size_of_val(&[demo::one()].into_iter().next().unwrap()).min(1)");
    let project = project("force-difference", &files, &source);
    let differs = ["another program than Cargo's, in `main`"];
    assert!(forced(&project, &["--edition=2018"], &differs).contains("fn unreached"));
    assert!(forced(&project, &["--judge=tight"], &differs).len() <= 900);
}

#[test]
fn past_what_one_file_cannot_hold() {
    let files = "magic.path = 'magic'
--- magic/Cargo.toml\n[package]\nname = 'magic'\nedition = '2021'\n[lib]\nproc-macro = true
--- magic/src/lib.rs
#[proc_macro] pub fn same(input: proc_macro::TokenStream) -> proc_macro::TokenStream { input }";
    let source = printing("magic::same!(demo::one())");
    let project = project("force-macro", &format!("{files}\n{LIBRARY}"), &source);
    let bundle = forced(&project, &[], &["it does not compile as one file", "it was not run"]);
    assert!(bundle.contains("magic::same!") && bundle.contains("fn one"), "{bundle}");
}

#[test]
fn but_not_past_an_error_that_cargo_finds_too() {
    let project = project("force-error", "", "fn main() { broken; HashSet::new(); }");
    let ran = project.judge(&["bundle", "a", "--force", "--judge=beecrowd"]);
    ran.expect(1, &["it does not compile:", "cannot find value", "use std::collections::HashSet"])
        .without("--force")
        .without("edition");
}
