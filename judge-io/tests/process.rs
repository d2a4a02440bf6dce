//! judge-io on a real standard input and output.

// Only the library itself has to build on 1.48.
#![allow(clippy::incompatible_msrv)]

mod built;

use built::Built;
use pretty_assertions::assert_eq;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

fn habits() -> &'static Built {
    static BUILT: OnceLock<Built> = OnceLock::new();
    BUILT.get_or_init(|| built::build("habits"))
}

fn run(habit: &str, input: impl AsRef<[u8]>) -> String {
    show(built::run(&habits().full, habit, input.as_ref()))
}

fn run_plain(habit: &str, input: &str) -> String {
    show(built::run(&habits().plain, habit, input.as_bytes()))
}

/// The exit status, then stdout and stderr, with `/` for each line end.
fn show(ran: std::process::Output) -> String {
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
    assert!(run("late-thread", &cases[2..]).starts_with("0: 100000/100000/warning: input left"));
}

#[test]
fn any_thread_reads_after_any_other_and_each_input_is_read_whole() {
    let pairs: String = (1..=4000).map(|n| format!("1 {} {}\n", n, n)).collect();
    for _ in 0..20 {
        assert_eq!(run("scoped", "3 ".repeat(21)), "0: 63/");
        assert_eq!(run_plain("scoped", &"3 ".repeat(21)), "0: 63/");
        assert_eq!(run("together", &pairs), "0: 8002000/");
        assert_eq!(run_plain("together", &pairs), "0: 8002000/");
    }
}

#[test]
fn read_line_between_reads_loses_nothing() {
    let input = "1 a b\n".repeat(5000) + "7";
    assert_eq!(run("mixed", &input), "0: 25007/");
    assert_eq!(run_plain("mixed", &input), "0: 25007/");
}

#[test]
fn without_diagnosis_bad_input_still_ends_with_the_answers_and_one_line() {
    assert_eq!(run_plain("counted", "2 1 5\nx"), "2: 5/bad input at `count`/");
    assert_eq!(run_plain("reject", "7 8"), "2: 7/no good/");
    assert_eq!(run_plain("counted", "1 1 5 unread"), "0: 5/");
}

#[test]
fn the_source_that_stdin_gives_shares_the_input_and_its_handler() {
    assert_eq!(run("source", "1 a\n  b\n2 3"), "0: 1 a false   b 2 3/the end/");
    assert!(run("source", "1 a b\nx").contains("line 2, column 1: expected a value"));
}

#[test]
fn a_question_is_sent_before_its_reply_is_awaited_even_after_read_line() {
    for program in [&habits().full, &habits().plain] {
        let mut command = Command::new(program);
        let mut child =
            command.arg("ask").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|it| sender.send(it))
        });
        for number in 1..=3 {
            input.write_all(format!("{} and more\n", number).as_bytes()).unwrap();
            let line = lines.recv_timeout(Duration::from_secs(60)).expect("it is waiting");
            assert_eq!(line.unwrap(), format!("{}?", number));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn threads_print_in_order_or_stop() {
    assert_eq!(run("take-turns", ""), "0: 1/2/3/");
    assert!(run("overtake", "").starts_with("1: cannot print from two threads at once/"));
}
