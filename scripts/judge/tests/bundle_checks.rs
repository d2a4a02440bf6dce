//! What `judge bundle` checks, and what it refuses.

mod project;

use project::Project;

const SUBMISSION: &str = "target/submit/a/main.rs";
const HELLO: &str = "// Mine.\nfn main() {\n    println!(\"hi\");\n}\n";

fn project(name: &str, files: &str) -> Project {
    let project = Project::new(name, &format!("{files}\n--- src/bin/a.rs\n{HELLO}"));
    project.sample("a/1", "", "hi");
    project
}

#[test]
fn any_failure_leaves_no_submission() {
    let project = project("failures", "--- judges.toml\n[tiny]\nlimit = 10");
    for (source, flag, reason) in [
        (HELLO.replace("hi", "ho"), "--judge=local", "sample 1 gets WA"),
        (
            HELLO.replace("println", "printn"),
            "--judge=local",
            "a.rs:3:5: cannot find macro `printn`",
        ),
        (HELLO.replace("() {", "( {"), "--judge=local", "a.rs:"),
        (
            HELLO.replace("\"hi\"", "env!(\"HOME\")"),
            "--judge=local",
            "the judge will not have the variable HOME",
        ),
        (format!("#[path = \"a.rs\"] mod again;\n{HELLO}"), "--judge=local", "includes itself"),
        (
            format!("mod gone;\n{HELLO}"),
            "--judge=local",
            "a.rs:1:9: there is no file for the module `gone`",
        ),
        (HELLO.into(), "--judge=tiny", "the limit on tiny is 10"),
        (HELLO.into(), "--judge=katis", "did you mean `kattis`?"),
        (HELLO.into(), "--rustc=nowhere/rustc", "is not a rustc that runs"),
    ] {
        project.write("src/bin/a.rs", source);
        project.write(SUBMISSION, "older");
        project.write("out.rs", "older");
        project.judge(&["bundle", "a", flag, "-o", "out.rs"]).expect(1, &[reason]);
        assert!(!project.has(SUBMISSION) && !project.has("out.rs"), "{reason}");
    }
}

#[test]
fn the_output_is_never_a_source_file() {
    let project = project("precious", "");
    project
        .judge(&["bundle", "a", "-o", "src/bin/../bin/a.rs"])
        .expect(2, &["is part of the project"]);
    project.judge(&["bundle", "a"]).expect(0, &[&format!("main.rs  {} bytes", HELLO.len())]);
    pretty_assertions::assert_eq!(
        [project.read("src/bin/a.rs"), project.read(SUBMISSION)],
        [HELLO; 2]
    );
}

#[test]
fn the_tools_own_memory_is_not_the_bundles() {
    let project = project("memory", "");
    let large = "const _: u8 = 0;\n".repeat(10_000);
    project.write("src/bin/a.rs", format!("//! - memory-limit: 16 MB\n{HELLO}{large}"));
    project.judge(&["bundle", "a"]).expect(0, &[]);
}

#[test]
fn a_missing_compiler_is_said_plainly() {
    let project = project("compiler", "--- judges.toml\n[beecrowd]\nrustc = '1.2'");
    let said = ["rustc 1.2 was not tried", "rustup toolchain install 1.2.0 --profile minimal"];
    project.judge(&["bundle", "a", "--judge=beecrowd"]).expect(0, &said);
    project.judge(&["bundle", "a", "--judge=beecrowd", "--strict"]).expect(1, &said);
}

#[test]
fn each_edition_that_the_judge_may_use_is_tried() {
    let project = project("editions", "");
    project.write("src/bin/a.rs", HELLO.replace("println", "drop(async {}); println"));
    project
        .judge(&["bundle", "a", "--edition=2015,2018"])
        .expect(0, &["only as edition 2018", "a.rs:3:"]);
    project.write("src/bin/a.rs", "fn main() {\n    let _: u8 = 1u32.try_into().unwrap();\n}");
    project
        .judge(&["bundle", "a", "--edition=2018"])
        .expect(1, &["a.rs:2:22", "add `use std::convert::TryInto;`"]);
}

#[test]
fn a_meaning_that_depends_on_the_edition_is_refused() {
    let project = project("meaning", "");
    let source = "fn main() {
        let cell = std::cell::RefCell::new(None::<u8>);
        if let Some(_) = *cell.borrow() {} else if std::env::args().count() > 1 { cell.replace(None); }
        println!(\"hi\");
    }";
    project.write("src/bin/a.rs", source);
    project.judge(&["bundle", "a", "--edition=2024"]).expect(0, &[]);
    project
        .judge(&["bundle", "a", "--edition=2021"])
        .expect(1, &["a.rs:3:", "before edition 2024"]);
}

#[test]
fn a_library_may_use_a_registry_crate_where_the_solution_does_not_look() {
    let project = project(
        "registry",
        "lists = { path = 'lists' }
--- lists/Cargo.toml
[package]\nname = 'lists'\nedition = '2021'\n[dependencies]\nitertools = '0.16'
--- lists/src/lib.rs
pub fn plain() -> String { \"hi\".into() }
pub fn fancy() -> String { itertools::join([\"h\", \"i\"], \"\") }",
    );
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", lists::plain()); }");
    project.judge(&["bundle", "a"]).expect(0, &[]);
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", lists::fancy()); }");
    project
        .judge(&["bundle", "a"])
        .expect(1, &["lib.rs:2:28: the crate `itertools` is not available"]);
}
