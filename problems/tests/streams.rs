//! judge-io in a real process: when output is sent, and how a program ends.

use judge_kit::referee::file_of;
use pretty_assertions::assert_eq;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

const WALK: &str = env!("CARGO_BIN_EXE_gfg-knight-walk");
/// It prints with `Output`.
const PAIRS: &str = env!("CARGO_BIN_EXE_cses-3218");
/// It reads a list whose length is given.
const LIST: &str = env!("CARGO_BIN_EXE_atcoder-abc377-c");
const GRID: &str = env!("CARGO_BIN_EXE_cses-3217");

fn run(program: &str, input: &str) -> (Option<i32>, String, String) {
    let output = Command::new(program).stdin(file_of(input.as_bytes()).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

fn talk_to(program: &str, input: &str) -> Child {
    let pipe = Stdio::piped;
    let mut child =
        Command::new(program).stdin(pipe()).stdout(pipe()).stderr(pipe()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

/// Turns a deadlock into a failure.
fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, result) = mpsc::channel();
    std::thread::spawn(move || sender.send(work()).is_ok());
    result.recv_timeout(Duration::from_secs(60)).expect("the program is waiting for input")
}

#[test]
fn earlier_answers_survive_bad_input() {
    let message = "line 3: `knight_y` cannot be \"9\": not in 1..=8 (the first line was taken for a count of cases)\n";
    assert_eq!(run(WALK, "2\n8 1 1 2 3\n8 1 9 1 1\n"), (Some(2), "1\n".into(), message.into()));
    let (status, answers, _) = run(PAIRS, "2\n2 3\n2 0\n");
    assert_eq!((status, answers.as_str()), (Some(2), "1\n"));
}

#[test]
fn a_length_is_not_trusted() {
    let (status, _, message) = run(LIST, "8 999999999999\n1 1");
    assert_eq!(status, Some(2), "{message}");
    assert!(message.starts_with("line 2: the input ends before `"), "{message}");
}

#[test]
fn a_count_of_cases_is_not_trusted() {
    let (status, answers, message) = run(WALK, "999999999999\n8 1 1 2 3");
    assert_eq!((status, answers.as_str()), (Some(2), "1\n"));
    assert!(message.starts_with("line 2: the input ends before `"), "{message}");
}

#[test]
fn a_side_that_was_taken_for_a_count_is_named() {
    let (status, _, message) = run(WALK, "6\n4 5\n1 1\n");
    assert_eq!(status, Some(2));
    assert!(message.ends_with("(the first line was taken for a count of cases)\n"), "{message}");
}

#[test]
fn each_answer_comes_at_once_and_the_end_does_not_wait() {
    let answers = without_hanging(|| {
        let mut child = talk_to(PAIRS, "2\n1 1\n");
        let (mut input, mut lines) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        let first = lines.next().unwrap().unwrap();
        input.write_all(b"2 3\n").unwrap();
        (first, lines.next().unwrap().unwrap(), child.wait().unwrap().code())
    });
    assert_eq!(answers, ("0".into(), "1".into(), Some(0)));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = talk_to(GRID, "3000\nunread\n");
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
