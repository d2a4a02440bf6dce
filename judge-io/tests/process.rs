//! judge-io on a real standard input and output.

// Only the library itself has to build on 1.48.
#![allow(clippy::incompatible_msrv)]

use pretty_assertions::assert_eq;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

fn habits() -> &'static Path {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    PROGRAM.get_or_init(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("judge-io");
        fs::create_dir_all(&folder).unwrap();
        let rustc = |source: &str, flags: &str| {
            let mut rustc = Command::new("rustc");
            rustc.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join(source)).args(flags.split(' '));
            assert!(rustc.arg("--edition=2021").current_dir(&folder).status().unwrap().success());
        };
        rustc("src/lib.rs", "--crate-type=lib --crate-name=judge_io");
        rustc("tests/programs/habits.rs", "--extern=judge_io=libjudge_io.rlib");
        folder.join("habits")
    })
}

/// The exit status, then stdout and stderr, with `/` for each line end.
fn run(habit: &str, input: impl AsRef<[u8]>) -> String {
    let file = habits().with_file_name(format!("{:?}.in", std::thread::current().id()));
    fs::write(&file, input).unwrap();
    let ran = Command::new(habits()).arg(habit).stdin(File::open(file).unwrap()).output().unwrap();
    let said = String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap();
    format!("{}: {}", ran.status.code().unwrap(), said.replace('\n', "/"))
}

#[test]
fn each_way_of_counting_cases() {
    assert_eq!(run("counted", "2 1 5\n2 3 4"), "0: 5/7/");
    assert_eq!(run("to-end", "2\n1 5"), "0: 6/");
    assert_eq!(run("guessed", "2\n7 8"), "0: 1 7/2 8/");
    assert_eq!(run("guessed", "2 7\n8"), "0: 1 2/2 7/3 8/");
    assert_eq!(run("until", "0 5\n0\n0\n"), "0: 1 0/2 5/");
    assert_eq!(run("until", "4 0"), "0: 1 4/2 0/");
    assert!(run("counted", "").starts_with("2: line 1, column 1: expected the count of cases"));
}

#[test]
fn reject_names_the_latest_value_even_inside_a_readable() {
    assert_eq!(run("reject", "7\n 8"), "2: 7/line 2, column 2: no good/");
    assert_eq!(run("even", format!("2\n  3{:40}", "")), "2: line 2, column 3: it is odd/");
}

#[test]
fn reading_and_printing_nest() {
    assert_eq!(run("nested", "2 7 8 5 4"), "0: 7 8 4/");
    assert_eq!(
        run("nested", "0 5 6"),
        "2: line 1, column 5: expected `last` in 0..=5, found \"6\"/"
    );
    assert_eq!(run("chatty", ""), "0: inner/outer/inner/outer/");
}

#[test]
fn latin_1_and_a_final_zero_are_read_and_utf_16_is_not() {
    assert_eq!(run("bytes", b"Jo\xe3o \xff\xe9"), "0: 74 111 227 111 255 233/");
    for input in ["1 5\n\0", "1 5\0", "1 5\r\n\0\0\0\n"] {
        assert_eq!(run("to-end", input), "0: 5/", "{input:?}");
    }
    for input in [&b"\xff\xfea\0"[..], b"a\0\n\0", b"\0a", b"\n\0a\0b\0", b"abc\0d"] {
        assert!(run("bytes", input).contains("UTF-16"), "{:?}", input);
    }
}

#[test]
fn input_passes_from_thread_to_thread() {
    let cases = format!("3\n{}", format!("50000\n{}\n", "2 ".repeat(50_000)).repeat(3));
    for habit in ["rest-in-thread", "thread-each"] {
        assert_eq!(run(habit, &cases), "0: 100000/100000/100000/");
        assert!(run(habit, "1\n1 x").starts_with("2: line 2, column 3:"));
    }
    assert!(run("late-thread", &cases[2..]).starts_with("1: 100000/judge-io: two threads"));
}

#[test]
fn threads_print_in_order_or_stop() {
    assert_eq!(run("take-turns", ""), "0: 1/2/3/");
    assert!(run("overtake", "").starts_with("1: cannot print from two threads at once/"));
}
