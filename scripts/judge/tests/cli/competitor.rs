//! Solutions that use one competitor's whole library, for the judges that they are sent to.

use crate::project::{Project, Ran};
use std::env;
use std::path::PathBuf;

const FILES: &str = include_str!("programs/competitor.txt");

#[track_caller]
fn expect_quiet(ran: Ran, judge: &str) {
    let ready = format!("ready for {judge}: same program as `cargo build`; passed its sample\n");
    let ran = ran.expect(0, &[]).without("warning").without("note").without("edition");
    assert_eq!(ran.stderr.matches(&ready).count(), 3, "{}", ran.stderr);
}

#[test]
fn each_is_ready_with_whatever_compiler_is_at_hand() {
    let project = Project::new("competitor", FILES);
    for judge in ["atcoder", "codeforces", "kattis", "beecrowd"] {
        expect_quiet(project.judge(&["bundle", "--all", "--judge", judge]), judge);
    }
    let ranges = project.read("target/submit/ranges/main.rs");
    assert!(!ranges.contains("ilog2") && !ranges.contains("struct Sum"), "{ranges}");
}

#[test]
#[ignore = "needs Rust 1.48, 1.70 and 1.89, in JUDGE_RUSTC, OLDEST_RUST and OLD_CARGO"]
fn and_under_strict_with_the_judges_own_or_an_older_one() {
    let path = |variable| PathBuf::from(env::var_os(variable).expect("the variable is set"));
    let recent = path("OLD_CARGO").with_file_name("rustc");
    let project = Project::new("competitor-strict", FILES);
    for (judge, rustc) in [
        ("atcoder", recent.clone()),
        ("codeforces", recent),
        ("kattis", path("OLDEST_RUST").join("rustc")),
        ("beecrowd", path("JUDGE_RUSTC")),
    ] {
        let mut bundle = project.command(&["bundle", "--all", "--strict", "--judge", judge]);
        expect_quiet(Ran::of(bundle.arg("--rustc").arg(rustc)), judge);
    }
}
