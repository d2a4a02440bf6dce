//! judge-io on a real standard input and output.

// Only the library itself has to build on 1.48.
#![allow(clippy::incompatible_msrv)]

mod built;

use itertools::iproduct;
use pretty_assertions::assert_eq;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

fn habits() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| built::build("habits"))
}

/// The exit status, then stdout and stderr, with `/` for each line end.
fn run(habit: &str, input: impl AsRef<[u8]>) -> String {
    let ran = built::run(habits(), habit, input.as_ref());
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
    assert_eq!(run("counted", ""), "2: line 1: the input ends before `count of cases`/");
    let remark = "the input ends before `value` (the first line was taken for a count of cases)";
    assert_eq!(run("guessed", "2\n7"), format!("2: 1 7/line 2: {}/", remark));
}

#[test]
fn reject_names_the_latest_value_even_inside_a_readable() {
    assert_eq!(run("reject", "7\n 8"), "2: 7/line 2: no good/");
    assert_eq!(run("even", format!("2\n  3{:40}", "")), "2: line 2: it is odd/");
}

#[test]
fn until_looks_across_lines_and_keeps_their_numbers() {
    assert_eq!(
        run("until-from-1", "3\n0\n\n5"),
        "2: 2/line 2: `value` cannot be \"0\": it counts from 1/"
    );
    assert!(run("until", "0\n\n5 0\n7\nx").starts_with("2: 1 0/2 5/3 0/4 7/line 5: "));
    let far_apart = format!("4 0{}0 9", "\n".repeat(1_000_000));
    assert_eq!(run("until", far_apart), "0: 1 4/");
}

#[test]
fn a_read_inside_another_is_refused_and_does_not_hang() {
    let refusal = "2: line 1: `input!` cannot read inside another; read that value first/";
    for habit in ["nested-length", "nested-range", "nested-readable", "nested-look"] {
        assert_eq!(run(habit, "2 7 8"), refusal, "{habit}");
    }
    assert_eq!(run("nested-source", "7 8"), "0: 7 8/");
    assert_eq!(run("left-early", "0 3 7 8"), "0: 7 8/");
}

#[test]
fn printing_nests() {
    assert_eq!(run("chatty", ""), "0: inner/outer/inner/outer/");
}

#[test]
fn latin_1_and_a_final_zero_are_read_and_utf_16_is_not() {
    assert_eq!(run("bytes", b"Jo\xe3o \xff\xe9"), "0: 74 111 227 111 255 233/");
    for input in ["1 5\n\0", "1 5\0", "1 5\r\n\0\0\0\n"] {
        assert_eq!(run("to-end", input), "0: 5/", "{input:?}");
    }
    for input in [&b"\xff\xfea\0 \0b\0"[..], b"\xfe\xff\0a\0 \0b"] {
        assert_eq!(run("bytes", input), "2: line 1: the input is not UTF-8/");
    }
}

#[test]
fn input_passes_from_thread_to_thread() {
    let cases = format!("3\n{}", format!("50000\n{}\n", "2 ".repeat(50_000)).repeat(3));
    for habit in ["rest-in-thread", "thread-each"] {
        assert_eq!(run(habit, &cases), "0: 100000/100000/100000/");
        assert!(run(habit, "1\n1 x").starts_with("2: line 2: `value` cannot be \"x\""));
    }
}

#[test]
fn any_thread_reads_after_any_other_and_each_input_is_read_whole() {
    let pairs: String = (1..=4000).map(|n| format!("1 {} {}\n", n, n)).collect();
    for _ in 0..20 {
        assert_eq!(run("scoped", "3 ".repeat(21)), "0: 63/");
        assert_eq!(run("together", &pairs), "0: 8002000/");
    }
}

/// So many names that std's buffer ends inside a letter many times.
fn names(count: usize) -> String {
    (0..count).map(|number| format!("Jo\u{e3}o Concei\u{e7}\u{e3}o {number}\n")).collect()
}

#[test]
fn read_line_gets_the_next_line_that_was_not_looked_at() {
    assert_eq!(run("count-then-lines", "2 \r\n a b\r\n\r\nc"), "0:  a b//");
    let lines = run("count-then-lines", format!("100000\n{}", names(100_000)));
    assert!(lines == format!("0: {}", names(100_000).replace('\n', "/")));

    let cases = "1 2\nAna L\u{fa}cia\n".repeat(5000);
    for input in [format!("5000\n{cases}"), cases] {
        assert!(run("mixed", input) == format!("0: {}", "Ana L\u{fa}cia 3/".repeat(5000)));
    }
}

#[test]
fn a_case_that_starts_with_read_line_is_refused_on_a_sample_as_on_a_large_input() {
    let why = "the case left this line unread, and `read_line` cannot get it; read a `Line`";
    for count in [1, 2, 100_000] {
        for habit in ["until-read-line", "to-end-read-line", "guessed-read-line"] {
            assert_eq!(run(habit, format!("\n{}", names(count))), format!("2: line 2: {why}/"));
        }
        let lines = run("to-end-line", names(count));
        assert!(lines == format!("0: {}", names(count).replace('\n', "/")));
    }
    assert_eq!(run("guessed-read-line", format!("2\n{}", names(2))), "0: ");
}

#[test]
fn a_question_is_sent_before_its_reply_is_awaited() {
    // The blank after a line break starts the next line, so the buffer is not empty.
    let ways = [("ask", "\n"), ("ask", "\n "), ("ask-both-ways", "\n")];
    for ((habit, ending), words) in iproduct!(ways, [1, 5000]) {
        let mut command = Command::new(habits());
        let mut child =
            command.arg(habit).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|it| sender.send(it))
        });
        for number in 1..=4 {
            let reply = format!("{number}{}", " and more".repeat(words));
            input.write_all(format!("{reply}{ending}").as_bytes()).unwrap();
            let line = lines.recv_timeout(Duration::from_secs(60)).expect("it is waiting");
            let indent = if number == 1 { "" } else { &ending[1..] };
            assert_eq!(line.unwrap(), format!("{indent}{reply}?"));
        }
        drop(input);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn threads_share_one_output() {
    assert_eq!(run("take-turns", ""), "0: 1/2/3/");
    assert_eq!(run("exit-in-thread", ""), "0: 1/");
}

#[test]
fn a_thread_reads_while_another_holds_stdout() {
    assert_eq!(run("held-stdout", "7"), "0: ");
}

#[test]
fn println_overtakes_an_output_on_a_sample_as_on_a_large_input() {
    for cases in [1, 2, 10_000] {
        let input = format!("{}\n{}", cases, "word\n".repeat(cases));
        assert!(run("beside-println", input).starts_with("0: -/"));
    }
}
