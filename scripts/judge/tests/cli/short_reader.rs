//! An everyday bundle has the short reader, and any other has judge-io.

use crate::project::{Project, Ran};
use itertools::Itertools;
use std::fs;
use walkdir::WalkDir;

/// Only the short reader has this.
const SHORT: &str = "struct Input {";
const CRATES: &str =
    "judge-io.path = '{root}/judge-io'\nproconio = { version = '0.6', features = ['derive'] }";

/// Each program is given `2 3`, and has to print 5.
fn bundle(project: &Project, source: &str) -> Ran {
    project.write("src/bin/a.rs", source);
    project.sample("a/1", "2 3\n", "5\n");
    let ran = project.judge(&["bundle", "a", "--judge=beecrowd", "-o", "-"]);
    ran.expect(0, &["same program", "passed its sample"]).without("note:")
}

fn in_main(body: &str) -> String {
    format!("#![allow(unused)]\nuse judge_io::{{input, read_value}};\nfn main() {{\n{body}\n}}")
}

const SUM: &str = "input! { a: u8, b: u8 } println!(\"{}\", a + b);";

#[test]
fn an_everyday_program_gets_it_and_no_more_of_it_than_it_uses() {
    let project = Project::new("short-everyday", CRATES);
    let sum = bundle(&project, &format!("#![forbid(unsafe_code)]\n{}", in_main(SUM)));
    let sum = sum.expect(0, &[SHORT]).without("unsafe {").without("Mutex").without("RangeBounds");
    assert!(sum.stdout.starts_with("#![forbid(unsafe_code)]"), "{}", sum.stdout);

    let template = "#![allow(unused_imports)]
use proconio::{fastout, input, input_interactive, marker::{Bytes, Chars, Isize1, Usize1}};
use std::thread;
#[fastout]
fn main() {
    input! { pairs: [(usize, Usize1); 1usize.pow(2)] }
    #[cfg(debug_assertions)]
    eprintln!(\"{:?}\", pairs);
    println!(\"{}\", pairs[0].0 + pairs[0].1 + 1);
}";
    bundle(&project, template).expect(0, &[SHORT, "mod proconio"]).without("Chars").without("Grid");
}

#[test]
fn any_other_gets_judge_io() {
    let project = Project::new("short-unsuited", CRATES);
    for body in [
        "input! { a: u8, b: u8 } judge_io::Output::new().line(a + b);",
        "input! { from judge_io::Reader::from(\"5\"), a: u8 } println!(\"{}\", a);",
        "use proconio::source::line::LineSource; println!(\"{}\", read_value!(u8) + 3);",
        "input! { a: u8 } println!(\"{}\", a + std::thread::spawn(|| read_value!(u8)).join().unwrap());",
        "println!(\"{}\", std::panic::catch_unwind(|| read_value!(u8) + 3).unwrap());",
        "fn two() -> usize { 2 } input! { a: [u8; two()] } println!(\"{}\", a[0] + a[1]);",
        "#[cfg(target_os = \"none\")] judge_io::Output::new(); println!(\"{}\", read_value!(u8) + 3);",
    ] {
        bundle(&project, &in_main(body)).expect(0, &["struct Words"]).without(SHORT);
    }
}

#[test]
fn so_does_one_whose_library_needs_it_elsewhere() {
    let library =
        "--- src/lib.rs\npub fn zero() -> u8 { 0 }\npub fn unreached(_: judge_io::Output) {}";
    let project = Project::new("short-library", &format!("{CRATES}\n{library}"));
    bundle(&project, &in_main(&format!("demo::zero(); {SUM}"))).without(SHORT).without("unreached");
}

#[test]
fn a_copy_of_judge_io_is_replaced_only_if_it_is_unchanged() {
    let manifest = "[package]\nname = 'judge-io'\nedition = '2018'\n[lib]\npath = 'lib.rs'";
    let project =
        Project::new("short-copy", &format!("judge-io.path = 'io'\n--- io/Cargo.toml\n{manifest}"));
    for (name, text) in judge_io::SOURCE_TEXT {
        project.write(&format!("io/{name}"), text.replace('\n', "\r\n"));
    }
    bundle(&project, &in_main(SUM)).expect(0, &[SHORT]);

    let unchanged = project.read("io/lib.rs");
    project.write("io/lib.rs", unchanged.replace("not a number", "no number"));
    bundle(&project, &in_main(SUM)).expect(0, &["no number"]).without(SHORT);

    // An older copy has no short reader.
    project.write("io/lib.rs", unchanged);
    fs::remove_file(project.root.join("io/short.rs")).unwrap();
    bundle(&project, &in_main(SUM)).without(SHORT);
}

#[test]
fn with_either_reader_a_row_has_no_spare_room() {
    let project = Project::new("short-rows", CRATES);
    project.sample("a/1", &"1 ".repeat(3 * 65), "3 65");
    for (import, is_short) in [("", true), ("use proconio::source;", false)] {
        let body = "proconio::input! { a: [[i64; 65]; 3] } print!(\"{} {}\", a.capacity(), a[2].capacity());";
        project.write("src/bin/a.rs", in_main(&format!("{import} {body}")));
        let ran = project.judge(&["bundle", "a", "-o", "-"]).expect(0, &["passed its sample"]);
        assert!(ran.stdout.contains(SHORT) == is_short, "{}", ran.stdout);
    }
}

#[test]
fn it_is_still_chosen_when_a_part_of_the_cache_has_gone() {
    let project = Project::new("short-cache", CRATES);
    let program = |name| {
        format!(
            "fn main() {{ let {name} = proconio::read_value!(u8); println!(\"{{}}\", {name} + 3); }}"
        )
    };
    bundle(&project, &program("first")).expect(0, &[SHORT]);
    let files = WalkDir::new(project.root.join("target/judge/reference")).into_iter().flatten();
    let readers = files.filter(|file| file.file_name() == "libjudge_io.rlib").collect_vec();
    assert!(!readers.is_empty());
    for reader in readers {
        fs::remove_dir_all(reader.path().with_file_name("")).unwrap();
    }
    bundle(&project, &program("second")).expect(0, &[SHORT]);
}
