//! A solution in dialogue with an interactor.
//!
//! Each side talks to us, and we pass the bytes on. That gives the transcript, and a side that
//! writes after the other has gone does not die of a broken pipe.

use crate::checker::{self, Checker, Files, Ruling};
use crate::process::{self, Ending, Limits, Observed};
use anyhow::Result;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::Command;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// How much longer than the solution an interactor may work before it counts as hung.
const INTERACTOR_EXTRA: Duration = Duration::from_secs(5);
/// For how many looks in a row, 5 ms apart, both sides have to wait in silence.
const DEADLOCK_LOOKS: u32 = 100;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Judge,
    Solution,
}

pub struct Dialogue {
    pub solution: Observed,
    pub ruling: Result<Ruling>,
    pub judge_ended_first: bool,
    pub is_deadlock: bool,
    /// The solution has printed something.
    pub has_spoken: bool,
    /// The judge's lines start with `<` and the solution's with `>`, as in Kattis's files.
    pub transcript: Vec<u8>,
}

#[derive(Default)]
struct State {
    transcript: Vec<u8>,
    speaker: Option<Side>,
    solution_bytes: u64,
    first_to_end: Option<Side>,
    judge_waits: bool,
    silent_looks: u32,
    is_decided: bool,
}

pub fn play(
    mut solution: Command,
    limits: Limits,
    interactor: &Checker,
    files: &Files,
) -> Result<Dialogue> {
    let mut judge = interactor.command(files);
    let ((solution_stdin, to_solution), (from_solution, solution_stdout)) =
        (io::pipe()?, io::pipe()?);
    let ((judge_stdin, to_judge), (from_judge, judge_stdout)) = (io::pipe()?, io::pipe()?);
    solution.stdin(solution_stdin);
    judge.stdin(judge_stdin);
    let judge_limits = Limits { time: limits.time + INTERACTOR_EXTRA, ..checker::LIMITS };
    let judge = process::spawn(judge, judge_limits, Some(judge_stdout.into()))?;
    let solution = match process::spawn(solution, limits, Some(solution_stdout.into())) {
        Ok(solution) => solution,
        Err(error) => return judge.wait(|_| true).and(Err(error)),
    };

    let state = Mutex::new(State::default());
    let lock = || state.lock().unwrap();
    let (solution, ruling) = thread::scope(|scope| {
        scope.spawn(|| relay(Side::Judge, from_judge, to_solution, &state, limits.output_bytes));
        scope.spawn(|| relay(Side::Solution, from_solution, to_judge, &state, limits.output_bytes));
        let ruling = scope.spawn(|| {
            let run = judge.wait(|glimpse| {
                let mut state = lock();
                state.judge_waits = glimpse.awaits_partner;
                state.silent_looks >= DEADLOCK_LOOKS
            });
            let ruling = run.and_then(|judge| interactor.ruling(&judge.run, files));
            let mut state = lock();
            state.judge_waits = false;
            state.is_decided = matches!(ruling, Ok(Ruling::Rejected(_)) | Err(_))
                && state.first_to_end != Some(Side::Solution);
            ruling
        });
        let solution = solution.wait(|glimpse| {
            let mut state = lock();
            let both_wait = glimpse.awaits_partner && state.judge_waits;
            state.silent_looks = if both_wait { state.silent_looks + 1 } else { 0 };
            state.is_decided
                || state.silent_looks >= DEADLOCK_LOOKS
                || state.solution_bytes > limits.output_bytes
        });
        (solution, ruling.join().expect("waiting does not panic"))
    });
    let (mut solution, state) = (solution?, state.into_inner().unwrap());
    if state.solution_bytes > limits.output_bytes {
        solution.run.ending = Ending::OutputLimit;
    }
    Ok(Dialogue {
        solution,
        ruling,
        judge_ended_first: state.first_to_end == Some(Side::Judge),
        is_deadlock: state.silent_looks >= DEADLOCK_LOOKS,
        has_spoken: state.solution_bytes > 0,
        transcript: state.transcript,
    })
}

/// A transcript for people to read, with a space after the sign that starts each line.
pub fn spaced(transcript: &[u8]) -> Vec<u8> {
    let mut spaced = Vec::new();
    for line in transcript.split_inclusive(|&byte| byte == b'\n') {
        match line {
            [sign @ (b'<' | b'>'), text @ ..] => spaced.extend([*sign, b' '].iter().chain(text)),
            _ => spaced.extend(line),
        }
    }
    spaced
}

fn relay(side: Side, mut from: PipeReader, mut to: PipeWriter, state: &Mutex<State>, most: u64) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        state.lock().unwrap().record(side, &buffer[..count], most);
        // The listener may have gone, which its own ending will tell.
        let _ = to.write_all(&buffer[..count]);
    }
    // The other side learns of this end only when `to` closes, so the order is certain.
    state.lock().unwrap().first_to_end.get_or_insert(side);
}

impl State {
    fn record(&mut self, side: Side, bytes: &[u8], most: u64) {
        if self.silent_looks < DEADLOCK_LOOKS {
            self.silent_looks = 0;
        }
        if side == Side::Solution {
            self.solution_bytes += bytes.len() as u64;
        }
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            if self.speaker != Some(side) {
                self.transcript.extend(self.speaker.map(|_| b'\n'));
                self.transcript.push(if side == Side::Judge { b'<' } else { b'>' });
            }
            self.transcript.extend(line);
            self.speaker = (!line.ends_with(b"\n")).then_some(side);
        }
        if self.transcript.len() as u64 > most {
            let cut = self.transcript.len() - most as usize / 2;
            self.transcript
                .splice(..cut, *b"... the start is cut, to keep within the output limit\n");
        }
    }
}
