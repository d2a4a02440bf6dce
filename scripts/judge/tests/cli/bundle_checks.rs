//! What `judge bundle` checks, and what it refuses.

use crate::project::{Project, Ran, unsealed};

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
        (HELLO.replace("println", "printn"), "--judge=local", "a.rs:3:5"),
        (HELLO.replace("() {", "( {"), "--judge=local", "a.rs:"),
        (
            HELLO.replace("\"hi\"", "env!(\"HOME\")"),
            "--judge=local",
            "the judge will not have the variable HOME",
        ),
        (format!("#[path = \"a.rs\"] mod again;\n{HELLO}"), "--judge=local", "includes itself"),
        (format!("mod gone;\n{HELLO}"), "--judge=local", "file not found for module `gone`"),
        (HELLO.into(), "--judge=tiny", "the limit on tiny is 10"),
    ] {
        project.write("src/bin/a.rs", HELLO);
        project.judge(&["bundle", "a"]).expect(0, &[]);
        project.judge(&["bundle", "a", "-o", "out.rs"]).expect(0, &[]);
        project.write("src/bin/a.rs", source);
        project.judge(&["bundle", "a", flag, "-o", "out.rs"]).expect(1, &[reason]);
        assert!(!project.has(SUBMISSION) && !project.has("out.rs"), "{reason}");
    }
}

#[test]
fn only_what_the_tool_wrote_is_removed_and_a_mistake_touches_nothing() {
    let project = project("removal", "--- notes.rs\nmine");
    project.judge(&["bundle", "a"]).expect(0, &[]);
    for (flag, reason) in [
        ("--judge=katis", "did you mean `kattis`?"),
        ("--rustc=nowhere/rustc", "is not a rustc that runs"),
    ] {
        project.judge(&["bundle", "a", flag]).expect(2, &[reason]);
        assert!(project.has(SUBMISSION));
    }
    project.judge(&["bundle", "a", "-o", "edited.rs"]).expect(0, &[]);
    let edited = project.read("edited.rs").replace("Mine", "Edited");
    project.write("edited.rs", &edited);
    project.sample("a/1", "", "ho");
    for (file, text) in [("notes.rs", "mine\n"), ("edited.rs", &edited)] {
        project.judge(&["bundle", "a", "-o", file]).expect(1, &["is as it was"]);
        pretty_assertions::assert_eq!(project.read(file), text);
    }
}

#[test]
fn the_output_is_never_a_file_of_the_project() {
    let project = project(
        "precious",
        "far = { path = 'far' }\n--- far/src/lib.rs\n--- judges.toml\n--- samples/b/1.in
--- src/bin/b.rs\nfn main() {}",
    );
    for file in [
        "src/bin/../bin/a.rs",
        "judges.toml",
        "new/../samples/a/1.out",
        "src/bin/b.rs",
        "Cargo.toml",
        "samples/b/1.in",
        "far/src/lib.rs",
    ] {
        project.judge(&["bundle", "a", "-o", file]).expect(2, &["choose another"]);
    }
    let ran = project.judge(&["bundle", "a"]);
    let bundle = project.read(SUBMISSION);
    ran.expect(0, &[&format!("main.rs  {} bytes, from src/bin/a.rs", bundle.len())]);
    pretty_assertions::assert_eq!([&project.read("src/bin/a.rs"), unsealed(&bundle)], [HELLO; 2]);
}

#[test]
#[cfg(unix)]
fn copy_uses_the_systems_clipboard() {
    use std::os::unix::fs::PermissionsExt;
    let project = project("copy", "--- bin/pbcopy\n#!/bin/sh\ncat > clipboard");
    std::fs::set_permissions(project.root.join("bin/pbcopy"), PermissionsExt::from_mode(0o755))
        .unwrap();
    let path = format!("{}:{}", project.root.join("bin").display(), std::env::var("PATH").unwrap());
    assert!(
        project
            .command(&["bundle", "a", "--copy"])
            .env("PATH", path)
            .output()
            .unwrap()
            .status
            .success()
    );
    pretty_assertions::assert_eq!(unsealed(&project.read("clipboard")), HELLO);
}

#[test]
fn the_judges_cfg_is_passed_and_risky_code_gets_a_warning() {
    let project = project("cfg-flag", "");
    project.write(
        "src/bin/a.rs",
        "fn main() {\n dbg!(cfg!(unix));\n if cfg!(ONLINE_JUDGE) { println!(\"hi\") }\n}",
    );
    project.judge(&["bundle", "a", "--judge=kattis"]).expect(1, &["gets WA"]);
    project
        .judge(&["bundle", "a", "--judge=codeforces"])
        .expect(0, &["a.rs:2:2: a `dbg!`", "a.rs:2:7: the judge runs Windows"]);
}

#[test]
fn only_a_bundle_over_the_limit_is_minified() {
    let functions = |body: &str| {
        (0..40)
            .map(|n| format!("pub fn f{n}() {{\n    // A remark.\n    {body}\n}}\n"))
            .collect::<String>()
    };
    let calls: String = (0..40).map(|n| format!("f{n}();")).collect();
    let library = format!("{}pub fn all() {{ {calls} }}", functions("let _ = 1 - -1;"));
    let project = project(
        "minify",
        &format!(
            "big = {{ path = 'big' }}\n--- big/src/lib.rs\n{library}\n--- judges.toml\n[tight]\nlimit = 1800\n[tiny]\nlimit = 500"
        ),
    );
    project.write("src/bin/a.rs", HELLO.replace("println", "big::all(); println"));
    project.judge(&["bundle", "a", "-o", "-"]).expect(0, &["// A remark."]);
    project
        .judge(&["bundle", "a", "-o", "-", "--judge=tight"])
        .expect(0, &["minified", "same program", "// Mine.\n", "{let _=1- -1;}"]);
    project
        .judge(&["bundle", "a", "--judge=tiny"])
        .expect(1, &["bytes of big/src/lib.rs, pulled in by `big` at src/bin/a.rs:3:5"]);
}

#[test]
fn a_cut_that_does_not_compile_falls_back_and_says_so() {
    // The cutter cannot see that this macro's `impl` is for the only type that is used.
    let library = "pub struct Used; pub struct Other;
        macro_rules! show { ($other:ty, $($part:tt)*) => { impl std::fmt::Display for $($part)* {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result { out.write_str(\"hi\") } } } }
        macro_rules! pick { () => { Used } }
        show!(Other, pick!());";
    let project =
        project("uncut", &format!("odd = {{ path = 'odd' }}\n--- odd/src/lib.rs\n{library}"));
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", odd::Used) }");
    project
        .judge(&["bundle", "a"])
        .expect(0, &["keeps all its macro calls and impls", "passed its sample"]);
}

#[test]
fn a_build_scripts_cfgs_and_files_go_in_and_an_older_edition_is_repaired() {
    let project = project(
        "older",
        "old = { path = 'old' }
--- old/Cargo.toml\n[package]\nname = 'old'\nedition = '2018'
--- old/build.rs
fn main() {
    println!(\"cargo:rustc-cfg=probed\");
    std::fs::write(std::env::var(\"OUT_DIR\").unwrap() + \"/made.rs\", \"const H: char = 'h';\").unwrap();
}
--- old/src/lib.rs
include!(concat!(env!(\"OUT_DIR\"), \"/made.rs\"));
#[cfg(probed)]
pub fn gen() -> String {
    let (ref first, _) = &(H, 0);
    let second: Box<std::fmt::Display> = Box::new('i');
    format!(\"{}{}\", first, second)
}",
    );
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", old::r#gen()) }");
    project.judge(&["bundle", "a", "--strict"]).expect(0, &["same program"]);
}

#[test]
fn a_procedural_macro_is_refused_only_if_it_is_used() {
    let project = project(
        "procedural",
        "magic = { path = 'magic' }
--- magic/Cargo.toml\n[package]\nname = 'magic'\nedition = '2021'\n[lib]\nproc-macro = true
--- magic/src/lib.rs
#[proc_macro] pub fn same(input: proc_macro::TokenStream) -> proc_macro::TokenStream { input }",
    );
    for import in ["use magic::same;", "use magic::*;", "#[macro_use] extern crate magic;"] {
        project.write("src/bin/a.rs", format!("{import}\n{HELLO}"));
        project.judge(&["bundle", "a"]).expect(0, &[]);
        project.write("src/bin/a.rs", format!("{import}\n{HELLO}same! {{}}"));
        project.judge(&["bundle", "a"]).expect(1, &["a.rs:1:", "`magic` is a procedural macro"]);
    }
}

#[test]
fn the_tools_own_memory_is_not_the_bundles() {
    let project = project("memory", "");
    let large = "const _: u8 = 0;\n".repeat(10_000);
    project.write("src/bin/a.rs", format!("//! - memory-limit: 16 MB\n{HELLO}{large}"));
    project.judge(&["bundle", "a"]).expect(0, &[]);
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
fn a_registry_crate_is_inlined_with_its_credit_only_where_it_is_reached() {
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
    assert!(!project.read(SUBMISSION).contains("itertools"));
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", lists::fancy()); }");
    project.judge(&["bundle", "a"]).expect(0, &["includes itertools 0.16", "MIT OR Apache-2.0"]);
    let bundle = project.read(SUBMISSION);
    assert!(
        bundle.contains("// itertools 0.16") && bundle.contains("Copyright") && bundle.len() < 4000,
        "{bundle}"
    );
}

#[test]
fn a_library_of_a_newer_edition_gets_the_imports_that_an_older_prelude_lacks() {
    let library = "macro_rules! inner { ($code:expr) => { char::try_from($code).unwrap() } }
    macro_rules! letter { ($code:expr) => { inner!($code) } }
    pub mod deep {
        #![allow(overflowing_literals)]
        pub fn word() -> String { String::from_iter([104u32, 105].iter().map(|&code| letter!(code))) }
    }";
    let project =
        project("newer", &format!("new = {{ path = 'new' }}\n--- new/src/lib.rs\n{library}"));
    project.write("src/bin/a.rs", "fn main() { println!(\"{}\", new::deep::word()) }");
    project.judge(&["bundle", "a", "--edition=2015,2018,2021", "--strict"]).expect(0, &[]);
}

#[test]
fn unstable_features_unlocked_at_home_are_not_unlocked_for_the_bundle() {
    let project = project("unlocked", "");
    project.write("src/bin/a.rs", format!("#![feature(never_type)]\n{HELLO}"));
    let unlocked = |arguments| Ran::of(project.command(arguments).env("RUSTC_BOOTSTRAP", "1"));
    unlocked(&["test", "a"]).expect(0, &[]);
    unlocked(&["bundle", "a"]).expect(1, &["#![feature]"]);
}
