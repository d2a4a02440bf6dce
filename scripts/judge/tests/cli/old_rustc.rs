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
    bundle(&project, &["--strict"]).expect(0, &["ready for beecrowd: "]);
}

#[test]
#[ignore = "needs Clippy, and rustc 1.48"]
fn all_that_is_too_new_is_named_though_the_compiler_stops_at_the_first() {
    let source = "fn main() {
    let Some(x) = Some(1u32) else { return };
    for n in [x, 2] { n.abs_diff(1); }
    let out = std::io::stdout().lock(); drop(out);
}";
    let project = Project::new("old-gaps", &format!("--- src/bin/a.rs\n{source}"));
    let said = ["`let ... else`", "array by value", "`abs_diff`", "`stdout().lock()`"];
    bundle(&project, &[]).expect(1, &said).without("found keyword");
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
    bundle(&project, &["--strict"]).expect(0, &["ready for beecrowd: "]);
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
