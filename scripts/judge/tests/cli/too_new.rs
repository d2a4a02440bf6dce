//! Without the judge's compiler, what it would not compile is still refused.

use crate::project::{Project, Ran};
use pretty_assertions::assert_eq;
use std::env;
use std::process::Command;

/// The tool cannot find rustup's other toolchains, since rustup's folder is an empty one.
pub fn without_old_compilers(project: &Project, arguments: &[&str]) -> Ran {
    let mut bundle = project.command(arguments);
    let empty = project.root.join("no-rustup");
    std::fs::create_dir_all(&empty).unwrap();
    let sysroot = Ran::of(Command::new("rustc").args(["--print", "sysroot"])).stdout;
    let toolchain = std::path::Path::new(sysroot.trim()).join("bin");
    let path = env::var_os("PATH").unwrap();
    let path = env::join_paths([toolchain].into_iter().chain(env::split_paths(&path))).unwrap();
    Ran::of(bundle.env("PATH", path).env("RUSTUP_HOME", empty))
}

fn bundle_without_old_compilers(project: &Project, judge: &str) -> Ran {
    project.sample("a/1", "", "");
    without_old_compilers(project, &["bundle", "a", "--judge", judge])
}

fn program(habit: &str) -> String {
    format!(
        "#![allow(warnings)]\nfn main() {{\n    let mut v = vec![1i64, 2, 3];\n    {habit}\n}}\n"
    )
}

#[test]
fn a_refusal_has_the_line_and_the_workaround() {
    let project = Project::new("too-new", "");
    for (habit, what, workaround) in [
        ("let Some(_) = v.first() else { return };", "`let ... else` needs Rust 1.65", "match"),
        ("for x in [1, 2] { v.push(x) }", "by value needs Rust 1.53", "&[1, 2]"),
        (
            "std::convert::TryFrom::try_from(v[0]) == Ok(true);",
            "of a number needs Rust 1.95",
            "n != 0",
        ),
        (
            "let _: std::num::Saturating<u8> = None::<std::num::Saturating<u8>>.into_iter().sum();",
            "numbers needs Rust 1.91",
            "fold",
        ),
        (
            "fn f(v: &[i64]) -> impl Iterator<Item = usize> + '_ { (0..1).filter(|&i| v[i] > 0) }",
            "may outlive",
            "`move`",
        ),
    ] {
        project.write("src/bin/a.rs", program(habit));
        bundle_without_old_compilers(&project, "beecrowd")
            .expect(1, &["a.rs:4:", what, workaround]);
    }
}

#[test]
#[ignore = "needs Clippy"]
fn a_judge_a_few_releases_behind_a_known_rust_gets_no_warning() {
    let project = Project::new("few-behind", &format!("--- src/bin/a.rs\n{}", program("")));
    let ours = judge_kit::version::Version::of(&mut Command::new("rustc")).unwrap();
    project.write("judges.toml", format!("[near]\nrustc = '1.{}'", ours.minor - 3));
    let near = bundle_without_old_compilers(&project, "near").expect(0, &["ready for near"]);
    // The tables of new syntax end at 1.95.
    if ours.minor <= 95 {
        near.without("not tried");
    } else {
        near.expect(0, &["was not tried"]);
    }
    bundle_without_old_compilers(&project, "beecrowd").expect(0, &["1.48 was not tried"]);
    project.write("src/bin/a.rs", program("v[0].abs_diff(1);"));
    project.write("clippy.toml", "msrv = '1.85'");
    bundle_without_old_compilers(&project, "beecrowd")
        .expect(1, &["`abs_diff` needs Rust 1.60", "a.max(b)"]);
}

#[test]
#[ignore = "needs Clippy, and rustc 1.48 in JUDGE_RUSTC"]
fn it_agrees_with_the_real_compiler_on_what_competitors_write() {
    let old = env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is set");
    let project = Project::new("habits", "");
    let (mut too_new, mut missed) = (0, Vec::new());
    for habit in include_str!("programs/habits.txt").lines().filter(|line| !line.starts_with("//"))
    {
        project.write("src/bin/a.rs", program(habit));
        let ours = bundle_without_old_compilers(&project, "beecrowd");
        let mut real = Command::new(&old);
        real.args(["--edition=2018", "--emit=metadata", "src/bin/a.rs"]).current_dir(&project.root);
        if Ran::of(&mut real).status == 0 {
            ours.expect(0, &[]);
        } else {
            too_new += 1;
            if !ours.stderr.contains("which would not compile it") {
                missed.push(habit);
            }
        }
    }
    // The manual has these figures, and names the miss.
    assert_eq!(missed, ["let _ = matches!((v[0], v[1]), (1 | 2, _));"]);
    assert_eq!(too_new, 58);
}

#[test]
fn each_thing_is_told_once_and_with_no_advice_that_does_not_fit() {
    let project = Project::new("told-once", "");
    let modular = "struct Mod<const M: u64>(u64);\nimpl<const M: u64> Mod<M> {}\nimpl<const M: u64> Mod<M> {}";
    project.write("src/bin/a.rs", program(modular));
    let ran = bundle_without_old_compilers(&project, "beecrowd").expect(1, &[]).without("help");
    assert_eq!(ran.stderr.matches("needs Rust 1.51").count(), 1, "{}", ran.stderr);
}

#[test]
#[ignore = "needs Clippy, and rustc 1.48 in JUDGE_RUSTC"]
fn a_librarys_trait_may_supply_what_the_judge_lacks() {
    let library = "pub trait Distance { fn abs_diff(self, other: i64) -> u64; }
    impl Distance for i64 { fn abs_diff(self, other: i64) -> u64 { (self - other).abs() as u64 } }";
    let project =
        Project::new("supplied", &format!("old.path = 'old'\n--- old/src/lib.rs\n{library}"));
    project.write("src/bin/a.rs", program("use old::Distance; v[0].abs_diff(1);"));
    bundle_without_old_compilers(&project, "beecrowd").expect(0, &[]);
    assert!(project.read("target/submit/a/main.rs").contains("fn abs_diff"));
    let old = env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is set");
    project
        .judge(&["bundle", "a", "--judge=beecrowd", "--rustc", &old])
        .expect(0, &["but for `abs_diff`"]);
}

#[test]
#[ignore = "needs Clippy"]
fn but_only_for_the_types_that_have_it_and_where_it_is_in_scope() {
    let project = Project::new("not-supplied", "");
    let items =
        "mod gap { pub trait Gap { fn abs_diff(self, _: Self) -> u8 where Self: Sized { 0 } } }
    impl gap::Gap for char {} impl gap::Gap for i64 {}";
    for calls in [
        "use gap::Gap; 'a'.abs_diff('b'); 1u32.abs_diff(2);",
        "use gap::Gap; u32::abs_diff(1, 2);",
        "gap::Gap::abs_diff('a', 'b'); v[0].abs_diff(1);",
    ] {
        project.write("src/bin/a.rs", program(calls) + items);
        let ran = bundle_without_old_compilers(&project, "hackerrank");
        ran.expect(1, &["abs_diff` needs Rust 1.60"]).without("your trait's");
    }
}

#[test]
fn a_lock_is_too_new_only_if_it_outlives_its_handle() {
    let project = Project::new("locks", "");
    let scanners = "use std::io::{self, BufRead, stdin};
    struct Owning(usize); impl Owning { fn new(from: impl BufRead) -> Self { Owning(from.lines().count()) } }
    struct Borrowing<R>(R); impl<R> Borrowing<R> { fn from(reader: R) -> Self { Borrowing(reader) } }";
    for (habit, help) in [
        ("let input = Owning::new(stdin().lock()); drop(input);", None),
        ("for line in ::std::io::stdin().lock().lines() { drop(line) }", None),
        ("let input = Borrowing::from(io::stdin().lock()); drop(input);", Some("let stdin =")),
        ("let lines = stdin().lock().lines().skip(1); lines.count();", Some("let stdin =")),
        ("let out = io::stdout().lock(); drop(out);", Some("let stdout =")),
        ("fn input() -> impl BufRead { stdin().lock() } input();", Some("Box::leak")),
        ("fn input() -> impl BufRead { let it = stdin().lock(); it } input();", Some("Box::leak")),
        ("thread_local!(static IN: io::StdinLock<'static> = stdin().lock());", Some("Box::leak")),
        ("std::thread::spawn(|| { let it = stdin().lock(); drop(it) });", Some("let stdin =")),
    ] {
        project.write("src/bin/a.rs", program(habit) + scanners);
        let ran = bundle_without_old_compilers(&project, "beecrowd");
        match help {
            Some(help) => ran.expect(1, &["a.rs:4:", "needs Rust 1.61", help]),
            None => ran.expect(0, &[]),
        };
    }
}

#[test]
fn a_captured_width_and_precision_are_the_same_program_when_written_out() {
    let project = Project::new("width-and-precision", "");
    let habit = "let (x, w, p) = (1.5, v.len(), 1); eprintln!(\"{:w$.p$} {x:0p$.w$}\", x);";
    project.write("src/bin/a.rs", program(habit));
    bundle_without_old_compilers(&project, "beecrowd").expect(0, &["same program"]);
}

#[test]
#[ignore = "needs rustc 1.48 in JUDGE_RUSTC"]
fn a_minus_zero_in_a_sample_gets_a_warning_and_the_real_compiler_fails_it() {
    let old = env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is set");
    let project = Project::new("minus-zero", "");
    project.write("src/bin/a.rs", program("println!(\"{:.1} {:.0}\", 0.0 / -2.0, 0.5);"));
    project.sample("a/1", "", "-0.0 0\n");
    let bundle = ["bundle", "a", "--judge=beecrowd"];
    without_old_compilers(&project, &bundle).expect(0, &["warning: sample 1 has -0.0"]);
    project.judge(&[&bundle[..], &["--rustc", &old]].concat()).expect(1, &["+ 1 | 0.0 1"]);
}

#[test]
fn every_place_is_named() {
    let project = Project::new("every-place", "");
    let habits = "for n in [1, 2] { v.push(n) }\nfor n in [3, 4] { v.push(n) }\nv.extend([5, 6]);";
    project.write("src/bin/a.rs", program(habits));
    bundle_without_old_compilers(&project, "beecrowd")
        .expect(1, &["a.rs:4:", "a.rs:5:", "a.rs:6:"]);
}

#[test]
fn a_new_macro_and_an_unstable_feature_are_refused() {
    let project = Project::new("new-macro", "");
    project.write("src/bin/a.rs", program("cfg_select! { _ => { v.pop(); } }"));
    // Before 1.95 it does not compile at all.
    bundle_without_old_compilers(&project, "atcoder").expect(1, &["a.rs:4:", "`cfg_select"]);
    project.write("src/bin/a.rs", format!("#![feature(never_type)]\n{}", program("")));
    bundle_without_old_compilers(&project, "atcoder").expect(1, &["a.rs:1:", "may not be used"]);
}

#[test]
fn codechef_has_edition_2024() {
    let folder = tempfile::tempdir().unwrap();
    let files = format!("--- a.rs\n//! - judge: codechef\n{}", program("let gen = 1;"));
    let project = Project::outside(&folder, &files);
    project.sample("a/1", "", "");
    project.judge(&["test", "a"]).expect(1, &["keyword `gen`"]);
    project.judge(&["bundle", "a", "-o", "-"]).expect(0, &["r#gen", "same program as your files"]);
}

#[test]
fn a_closure_that_would_drop_more_gets_the_workaround_from_the_table() {
    let project = Project::new("closure-drops-more", "");
    let loud = "struct Loud; impl Drop for Loud { fn drop(&mut self) { eprintln!() } }";
    let habit = "let pair = (Loud, Loud); (|| drop(pair.1))(); v.pop();";
    project.write("src/bin/a.rs", program(habit) + loud);
    bundle_without_old_compilers(&project, "beecrowd")
        .expect(1, &["drops a value at another time", "Name the field first"]);
}
