//! Against a real rustc 1.48. CI runs these with JUDGE_RUSTC set, and `--ignored`.

mod project;

use project::{Project, Ran};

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
    for (status, code, way_round) in [
        (1, "println!(\"{x}\");", "println!(\"{}\", x)"),
        (1, "for _ in [x, 2] {}", "for &x in &[1, 2]"),
        (1, "let Some(_) = Some(x) else { return };", "match value"),
        (1, "fn f<const N: usize>() {}", "take a slice"),
        (1, "x.abs_diff(1);", "a.max(b) - a.min(b)"),
        (1, "x.div_ceil(2);", "(a + b - 1) / b"),
        (1, "\"a\".split_once('a');", "splitn"),
        (1, "[x].partition_point(|_| true);", "binary_search_by"),
        (1, "x.clamp(1, 2);", "x.max(low).min(high)"),
        (1, "let out = std::io::stdout().lock(); drop(out);", "a lock borrows its handle"),
        (1, "std::io::stdin().lines();", "stdin.lock().lines()"),
        (1, "std::collections::BTreeSet::<u8>::new().pop_first();", "iter().next()"),
        (1, "let _: u8 = x.try_into().unwrap();", "std::convert::TryInto"),
        (0, "if x > 1 { panic!(\"{x}\") }", "prints its braces"),
    ] {
        project.write("src/bin/a.rs", format!("fn main() {{\n    let x = 1u32;\n    {code}\n}}\n"));
        bundle(&project, &[]).expect(status, &["a.rs:3:", way_round]);
    }
}
