//! From a program and a case to a verdict.

use crate::checker::Checker;
use crate::compare::Comparison;
use crate::diff;
use crate::header::Header;
use crate::process::{self, Ending, Limits, Run, Usage};
use crate::samples::Case;
use crate::text::{self, excerpt};
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    Wa,
    Tle,
    Mle,
    Re,
    Ole,
    /// The solution does not compile.
    Ce,
    /// The checker itself failed.
    Fail,
    /// The case could not be judged, for want of an answer file for instance.
    Error,
}

impl Verdict {
    /// Tells whether the solution is to blame.
    pub fn is_wrong(self) -> bool {
        !matches!(self, Self::Ac | Self::Fail | Self::Error)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{self:?}").to_uppercase())
    }
}

#[derive(Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why the case did not pass: a few lines, safe to print.
    pub report: String,
}

impl Outcome {
    /// The outcome of a case on which nothing ran.
    pub fn unjudged(verdict: Verdict, error: &anyhow::Error) -> Outcome {
        let report = format!("{error:#}").lines().map(|line| text::escape(line) + "\n").collect();
        Outcome { verdict, usage: Usage::default(), report }
    }
}

/// One problem's limits and comparison.
pub struct Referee {
    header: Header,
    checker: Option<Checker>,
}

impl Referee {
    /// A checker's path starts at the `package` folder; a Rust one is built in `cache`.
    pub fn new(header: Header, id: &str, package: &Path, cache: &Path) -> Result<Referee> {
        let outside = |path: &Path| {
            let path = package.join(path);
            ensure!(path.is_file(), "there is no checker at {}", path.display());
            Ok(path)
        };
        let checker = match &header.compare {
            Comparison::Checker => {
                Some(Checker::build(&package.join(format!("checkers/{id}.rs")), cache)?)
            }
            Comparison::Testlib(path) => Some(Checker::Testlib(outside(path)?)),
            Comparison::Kattis(path) => Some(Checker::Kattis(outside(path)?)),
            _ => None,
        };
        Ok(Referee { header, checker })
    }

    pub fn judge(&self, program: &Path, case: &Case) -> Outcome {
        let judge = || {
            let name = &case.name;
            let input = case.input.as_ref().with_context(|| format!("no input file {name}.in"))?;
            let answer = case.answer.as_ref();
            let answer =
                answer.with_context(|| format!("no answer file {name}.out or {name}.ans"))?;
            let size = answer.metadata().map_or(0, |metadata| metadata.len());
            // The files are read after the run, since our memory would count as the program's.
            let run = self.run(program, open_input(input)?, size)?;
            Ok(self.verdict(run, &text::read(input)?, &text::read(answer)?))
        };
        judge().unwrap_or_else(|error| Outcome::unjudged(Verdict::Error, &error))
    }

    /// Judges a case that is in memory. The program gets `input` byte for byte.
    pub fn judge_text(&self, program: &Path, input: &[u8], answer: &[u8]) -> Result<Outcome> {
        Ok(self.verdict(self.run(program, file_of(input)?, answer.len() as u64)?, input, answer))
    }

    fn run(&self, program: &Path, input: File, answer_size: u64) -> Result<Run> {
        let Header { time_limit: time, memory_limit_mb: memory_mb, output_limit_mb, .. } =
            self.header;
        let output_bytes = output_limit_mb.map_or((8 << 20) + 4 * answer_size, |limit| limit << 20);
        let mut command = Command::new(program);
        command.stdin(input);
        process::run(command, Limits { time, memory_mb, output_bytes: output_bytes.min(1 << 30) })
    }

    fn verdict(&self, run: Run, input: &[u8], answer: &[u8]) -> Outcome {
        let errors = String::from_utf8_lossy(&run.errors);
        let memory = format!("went past the memory limit of {} MB\n", self.header.memory_limit_mb);
        let (verdict, mut report) = match run.ending {
            Ending::Exited(status) if status.success() => self.compare(input, &run.output, answer),
            // The main thread's stack is the memory limit, so running out of one is both.
            _ if errors.contains("has overflowed its stack") => {
                (Verdict::Re, "stack overflow\n".into())
            }
            Ending::Exited(_) if errors.contains("memory allocation of ") => (Verdict::Mle, memory),
            Ending::Exited(status) => (Verdict::Re, format!("{status}\n")),
            Ending::TimeLimit => (
                Verdict::Tle,
                format!("went past the time limit of {:?}\n", self.header.time_limit),
            ),
            Ending::MemoryLimit => (Verdict::Mle, memory),
            Ending::OutputLimit => (
                Verdict::Ole,
                "printed too much; `output-limit` in the header sets how much\n".into(),
            ),
        };
        if verdict != Verdict::Ac {
            report += &excerpt("input", input, 12);
            report += &last_words(&errors);
        }
        Outcome { verdict, usage: run.usage, report }
    }

    /// The verdict on an output, with the reason.
    pub fn compare(&self, input: &[u8], output: &[u8], answer: &[u8]) -> (Verdict, String) {
        let wrong = match &self.checker {
            Some(checker) => checker.check(input, output, answer),
            None => Ok(diff::report(&self.header.compare, answer, output)),
        };
        match wrong {
            Ok(None) => (Verdict::Ac, String::new()),
            Ok(Some(report)) => (Verdict::Wa, report),
            Err(error) => {
                let error = error.context("the checker failed, which says nothing of the solution");
                (Verdict::Fail, Outcome::unjudged(Verdict::Fail, &error).report)
            }
        }
    }
}

/// The panic if there is one, else the last lines of stderr.
fn last_words(errors: &str) -> String {
    let lines =
        errors.lines().filter(|line| !line.trim().is_empty() && !line.contains("RUST_BACKTRACE"));
    let lines: Vec<&str> = lines.collect();
    let panic = lines.iter().rposition(|line| line.contains(" panicked at "));
    match &lines[panic.unwrap_or(lines.len().saturating_sub(6))..] {
        [] => String::new(),
        shown => excerpt("stderr", shown.join("\n").as_bytes(), 6),
    }
}

/// The input as a judge would give it: in UTF-8, with no byte order mark.
fn open_input(path: &Path) -> Result<File> {
    ensure!(path.is_file(), "{} is not a file", path.display());
    let mut file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut start = Vec::new();
    (&file).take(3).read_to_end(&mut start)?;
    if text::is_encoded(&start) {
        return file_of(&text::read(path)?);
    }
    file.rewind()?;
    Ok(file)
}

/// An unnamed file that holds `bytes`, ready to be read.
pub fn file_of(bytes: &[u8]) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}
