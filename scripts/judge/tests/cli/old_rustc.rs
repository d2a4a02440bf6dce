//! Against a real rustc 1.48 and Cargo 1.89. `.ci/run` runs these with `--ignored`, and
//! with JUDGE_RUSTC and OLD_CARGO set.

use crate::project::{Project, Ran};

fn bundle(project: &Project, flags: &[&str]) -> Ran {
    let rustc = std::env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is the path of rustc 1.48");
    project.judge(&[&["bundle", "a", "--judge=beecrowd", "--rustc", &rustc], flags].concat())
}

#[test]
#[ignore = "needs rustc 1.48"]
fn a_proconio_solution_builds_for_beecrowd() {
    let project = Project::new("old-proconio", include_str!("programs/proconio.txt"));
    project.write("samples/a/1.out", project.read("expected"));
    bundle(&project, &["--strict"]).expect(0, &["rustc 1.48.0 as edition 2015 and 2018"]);
}

#[test]
#[ignore = "needs rustc 1.48"]
fn each_common_gap_gets_its_line_and_a_way_round() {
    let project = Project::new("old-gaps", "--- src/bin/a.rs");
    project.sample("a/1", "", "");
    for (code, way_round) in [
        ("for _ in [x, 2] {}", "for &x in &[1, 2]"),
        ("let Some(_) = Some(x) else { return };", "match value"),
        ("x.abs_diff(1);", "a.max(b) - a.min(b)"),
        ("x.div_ceil(2);", "(a + b - 1) / b"),
        ("\"a\".split_once('a');", "splitn"),
        ("[x].partition_point(|_| true);", "binary_search_by"),
        ("x.clamp(1, 2);", "x.max(low).min(high)"),
        ("let out = std::io::stdout().lock(); drop(out);", "a lock borrows its handle"),
        ("std::io::stdin().lines();", "stdin.lock().lines()"),
        ("std::collections::BTreeSet::<u8>::new().pop_first();", "iter().next()"),
        ("let _: u8 = x.try_into().unwrap();", "std::convert::TryInto"),
    ] {
        project.write("src/bin/a.rs", format!("fn main() {{\n    let x = 1u32;\n    {code}\n}}\n"));
        bundle(&project, &[]).expect(1, &["a.rs:3:", way_round]);
    }
}

#[test]
#[ignore = "needs rustc 1.48"]
fn captured_arguments_and_itertools_join_build_for_beecrowd() {
    let source = "use itertools::Itertools;
macro_rules! say { ($($t:tt)*) => { println!($($t)*) } }
fn main() {
    let (x, width) = (1, 3);
    say!(\"{x:width$} {{x}} {}\", (1..4).join(\" \"),);
}";
    let project =
        Project::new("old-join", &format!("itertools = '0.16'\n--- src/bin/a.rs\n{source}"));
    project.sample("a/1", "", "  1 {x} 1 2 3");
    bundle(&project, &["--strict"]).expect(0, &["rustc 1.48.0 as edition 2015 and 2018"]);
    assert!(project.read("target/submit/a/main.rs").len() <= 4000);
}

#[test]
#[ignore = "needs Cargo 1.89"]
fn the_tool_works_under_the_cargo_that_atcoder_users_pin() {
    let cargo = std::path::PathBuf::from(
        std::env::var("OLD_CARGO").expect("OLD_CARGO is the path of Cargo 1.89"),
    );
    let project = Project::new("old-cargo", include_str!("programs/proconio.txt"));
    project.sample("b/1", "3 1 2 3", "3 2 1");
    for arguments in [&["test", "b"][..], &["bundle", "b"], &["bundle", "b", "--judge=codeforces"]]
    {
        let mut command = project.command(arguments);
        let output = command
            .env("CARGO", &cargo)
            .env("RUSTC", cargo.with_file_name("rustc"))
            .output()
            .unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}
