//! A compiler that has renamed things is still checked. One that cannot be understood neither
//! passes a bundle nor refuses it.

use crate::future_rustc;
use crate::project::{Project, Ran, built};
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::Path;
use std::process::Command;

const SAME: &str = "same program as `cargo build`";
const NEWER: &str = "a newer one may";

const RENAMES: &str = "core::ptr::drop_in_place:: => core::glue::destroy::
core::ptr::drop_glue:: => core::glue::destroy::
core::ops::drop::Drop => core::ops::Drop
std::io::buffered:: => alloc::io::buffered::
std::io::error:: => core::io::error::
std::io::stdio::_print => std::io::console::emit
std::io::stdio:: => std::io::console::
std::sync::poison:: => core::locks::
core::cell:: => core::shared::
alloc::rc:: => alloc::owners::
alloc::boxed:: => alloc::heap::
hashbrown::raw:: => alloc::tables::
std::collections::hash:: => alloc::hash::
core::panicking:: => core::failing::
std::panicking:: => std::failing::
core::any:: => core::reflect::
assertion failed:  => it is not true that 
<{ ptr, [16 x i8] }> => <{ ptr, [2 x i64] }>";

const LIBRARY: &str = "judge-io.path = '{root}/judge-io'\nmylib.path = 'mylib'
--- mylib/src/lib.rs\npub fn one() -> usize { 1 }\npub fn unreached() {}";

const HARMLESS: &str = "fn distinct(text: &str) -> usize {
    let values: Vec<i64> = text.split(' ').map(|word| word.parse().unwrap()).collect();
    values.iter().collect::<std::collections::HashSet<_>>().len()
}
fn main() { assert!(mylib::one() > 0); println!(\"{}\", distinct(\"1 2 2\")); }";

const TWO_FLUSHES: &str = "use std::io::{BufWriter, Write, stdout};
fn main() {
    let mut late = BufWriter::new(stdout());
    writeln!(late, \"2\").unwrap();
    writeln!(BufWriter::new(stdout()), \"{}\", mylib::one()).unwrap()
}";

const MEMO: &str = "fn main() {
    let cell = std::cell::RefCell::new(None);
    if let Some(1) = *cell.borrow() {} else { cell.replace(Some(1)); };
}";

const TWO_WAYS: &str = "fn main() { judge_io::Output::new().line(1); println!(\"2\"); }";

struct Future {
    project: Project,
    changes: &'static str,
}

impl Future {
    fn new(name: &str, changes: &'static str) -> Future {
        let project = Project::new(name, LIBRARY);
        project.sample("a/1", "", "");
        for program in ["rustc", "clippy-driver"] {
            let copy = project.root.join(format!("future/bin/{program}{EXE_SUFFIX}"));
            fs::create_dir_all(copy.with_file_name("")).unwrap();
            fs::hard_link(built("future_rustc.rs"), copy).unwrap();
        }
        // It has no version of its own, so the installed compiler is the only one.
        project.write("judges.toml", "[older]\neditions = [2018, 2021]\n[oldest]\nrustc = '1.40'");
        Future { project, changes }
    }

    fn bundle(&self, source: &str, flags: &[&str]) -> Ran {
        self.project.write("src/bin/a.rs", source);
        let sysroot = Ran::of(Command::new("rustc").args(["--print", "sysroot"])).stdout;
        let mut bundle = self.project.command(&["bundle", "a", "--compare=any", "-o", "-"]);
        bundle.env("RUSTC", self.project.root.join("future/bin/rustc"));
        bundle.env(future_rustc::REAL, Path::new(sysroot.trim()).join("bin"));
        Ran::of(bundle.env(future_rustc::CHANGES, self.changes).args(flags))
    }
}

#[test]
fn renamed_things_are_learnt() {
    let future = Future::new("renamed", RENAMES);
    let bundle = |source| future.bundle(source, &["--judge=older"]).without(NEWER);
    bundle(HARMLESS).expect(0, &[SAME]).without("rewritten").without("unreached");
    bundle(TWO_FLUSHES).expect(0, &[SAME, "rewritten", "a.rs:5:"]);
    bundle(MEMO).expect(0, &[SAME, "rewritten", "a.rs:3:"]);
    bundle(TWO_WAYS).expect(1, &["two ways"]);
    let from_an_array = "fn main() { std::collections::HashSet::from([1]); }";
    future.bundle(from_an_array, &["--judge=oldest"]).expect(1, &["needs Rust 1.56"]);
}

#[test]
fn drops_that_are_not_understood_leave_only_the_editions_unchecked() {
    let future = Future::new("unknown-drops", "@vtable => @methods");
    for source in [HARMLESS, TWO_FLUSHES] {
        let said = ["means the same under the judge's edition", NEWER, "NOT compared between"];
        let ran = future.bundle(source, &["--judge=older"]).expect(0, &said);
        ran.without(SAME).without("unreached");
    }
    future.bundle(HARMLESS, &[]).expect(0, &[SAME]).without(NEWER);
}

#[test]
fn so_it_is_with_printing() {
    let future = Future::new("unknown-printing", "::StdoutLock => ::Locked");
    future.bundle(TWO_WAYS, &[]).expect(0, &["prints in one way only", NEWER, SAME]);
}

#[test]
fn with_places_that_are_not_understood_nothing_is_cut() {
    let future = Future::new("unknown-places", "main.rs => main");
    let said = ["the program that Cargo builds", NEWER, "NOT compared", "fn unreached"];
    future.bundle(HARMLESS, &[]).expect(0, &said);

    // Where the whole library is too large, a cut that nobody has checked is the best there is.
    let spare = "let _ = 0; ".repeat(200);
    let library = format!("pub fn one() -> usize {{ 1 }}\npub fn unreached() {{ {spare} }}");
    future.project.write("mylib/src/lib.rs", library);
    future.project.write("judges.toml", "[tight]\nlimit = 900");
    future.bundle(HARMLESS, &["--judge=tight"]).expect(1, &["the limit on tight", "--force"]);
    let forced = future.bundle(HARMLESS, &["--judge=tight", "--force"]);
    forced.expect(0, &["NOT ready", "the cut could not be checked"]).without("unreached");
}

#[test]
#[ignore = "needs Clippy"]
fn a_lint_that_is_not_understood_is_not_taken_for_a_pass() {
    let too_new = "fn main() { println!(\"{}\", 1u8.abs_diff(2)); }";
    let known = Future::new("known-lint", "");
    known.bundle(too_new, &["--judge=oldest"]).expect(1, &["needs Rust 1.60"]);
    let renamed = Future::new("unknown-lint", "incompatible_msrv => too_recent");
    renamed.bundle(too_new, &["--judge=oldest"]).expect(0, &["the judge's std has all", NEWER]);
}
