//! The `rustc` on PATH compiles both sides, so these fail if a release changes what its IR looks like.

use super::Programs;
use crate::build::compiler::Compiler;
use crate::crates::{Crate, CrateId, Dependency};
use crate::ir::{self, InternalNames, Lines, Program};
use crate::verify::drops::Drops;
use crate::verify::reference::{Reference, Request};
use judge_kit::judges::Edition::{self, E2018, E2021};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const MAIN: &str = "fn main() { mylib::work(1); }";

const LIBRARY: &str = r#"
struct Pair(i32, i32, i32);
static mut FIRST: i32 = 0;
static mut SECOND: i32 = 0;
fn limit() -> i32 { 9 }
fn write(_: &str) {}
fn read(_: &str) { limit(); }
fn unreached() -> i32 { 5 }
pub fn work(n: i32) {
    let _pair: Option<Pair> = None;
    write("a; b");
    write(std::any::type_name::<Pair>());
    unsafe { FIRST = n; SECOND = n; }
    assert!(n < crate::limit());
}"#;

/// Edition 2018 captures all of `pair`, and 2021 only the field.
const CLOSURES: &str = r#"
struct Loud;
impl Drop for Loud { fn drop(&mut self) { print!("dropped") } }
pub fn work(n: i32) -> i32 {
    let pair = (String::new(), Vec::<u8>::new());
    let length = move |_| pair.0.len() as i32;
    Some(n).map(length).unwrap_or(0) + 2
}"#;

/// [`MAIN`] and a library, built as two crates of edition 2021.
struct TwoCrates {
    library: String,
    reference: Reference,
    compiler: Compiler,
    names: InternalNames,
    _folder: TempDir,
}

impl TwoCrates {
    fn build(library: &str) -> TwoCrates {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path();
        let compiler = Compiler::at(Path::new("rustc"), &root.join("scratch")).unwrap();
        let mut crates = Vec::new();
        for (name, text) in [("solution", MAIN), ("mylib", library)] {
            let file = root.join(format!("{name}.rs"));
            fs::write(&file, text).unwrap();
            crates.push(Crate::new(name, file, E2021));
        }
        crates[0].externs.insert("mylib".into(), Dependency::Inlined(CrateId(1)));
        let inlined = [CrateId(1)].into();
        let request =
            Request { crates: &crates, inlined, edition: None, compiler: &compiler, root };
        let reference = request.build().unwrap();
        let names = compiler.internal_names().unwrap();
        TwoCrates { library: library.into(), reference, compiler, names, _folder: folder }
    }

    /// The function in which they first differ from one file that has `new` in place of `old`.
    fn difference(&self, old: &str, new: &str, edition: Edition) -> Option<String> {
        assert!(self.library.contains(old), "{old}");
        let module = self.library.replace(old, new).replace("crate::", "crate::mylib::");
        let source = format!("{MAIN}\nmod mylib {{{module}\n}}");
        let build = self.compiler.compile(&source, edition, &ir::flags_with_lines()).unwrap();
        assert!(build.succeeded, "{source}");

        let modules = [build.ir().unwrap()];
        let (cargos, bundle) = (Program::parse(&self.reference.modules), Program::parse(&modules));
        let code = self.names.code.as_ref().expect("the canary's panics are understood");
        let drops = self.names.drops.as_ref().expect("the canary's drops are understood");
        let programs = Programs {
            cargos: Drops::of(&cargos, code, Some(drops), false),
            bundle: Drops::of(&bundle, code, Some(drops), false),
            lines: &Lines::of(&modules[0]),
            are_of_one_edition: edition == E2021,
        };
        programs.first_mismatch().map(|mismatch| mismatch.function.into())
    }
}

/// In each row the symbols' names, their linkage, the type's name and the assertion's text differ too.
#[test]
fn names_panic_locations_and_unreached_code_do_not_count() {
    let crates = TwoCrates::build(LIBRARY);
    for (old, new) in [
        ("    assert!", "\n\n        assert!"),
        ("{ 5 }", "{ 6 }"),
        ("fn unreached() -> i32 { 5 }", ""),
    ] {
        assert_eq!(crates.difference(old, new, E2021), None, "{old}");
    }
}

#[test]
fn a_constant_a_layout_a_callee_and_a_static_do() {
    let crates = TwoCrates::build(LIBRARY);
    for (old, new, function) in [
        ("{ 9 }", "{ 8 }", "mylib::limit"),
        ("a; b", "a; c", "mylib::work"),
        ("i32, i32, i32", "i32, i32, i64", "mylib::work"),
        ("write(\"a", "read(\"a", "mylib::work"),
        ("SECOND = n", "FIRST = n", "mylib::work"),
    ] {
        assert_eq!(crates.difference(old, new, E2021).as_deref(), Some(function), "{old}");
    }
}

#[test]
fn so_does_an_allocator_that_no_code_names() {
    let allocator = "#[global_allocator] static HEAP: std::alloc::System = std::alloc::System;";
    let crates = TwoCrates::build(&format!("{allocator}{LIBRARY}"));
    assert_eq!(crates.difference(allocator, allocator, E2021), None);
    assert!(crates.difference(allocator, "", E2021).is_some());
}

#[test]
fn between_editions_a_closure_may_capture_more_if_that_only_frees_memory() {
    let crates = TwoCrates::build(CLOSURES);
    assert_eq!(crates.difference("+ 2", "+ 2", E2018), None);
    assert_eq!(crates.difference("+ 2", "+ 3", E2018).as_deref(), Some("mylib::work"));

    let crates = TwoCrates::build(&CLOSURES.replace("Vec::<u8>::new()", "Loud"));
    assert_eq!(crates.difference("+ 2", "+ 2", E2018).as_deref(), Some("mylib::work"));
}
