//! From a program and a case to a verdict.

use crate::backtrace::OwnFrames;
use crate::case::{Data, TestCase};
use crate::checker::{Checker, Files, Protocol, Role};
use crate::compare::without_marks;
use crate::fingerprint::Fingerprint;
use crate::header::Header;
use crate::process::{self, Ending, Limits, Run, Usage};
use crate::rules::{Check, Helper, Rules};
use crate::samples::Case;
use crate::tail::{ending, last_words};
use crate::text::{self, excerpt};
use crate::{diff, interact};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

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
    /// The checker or the interactor itself failed.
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

/// An outcome, with what the program printed.
#[non_exhaustive]
pub struct Trial {
    pub outcome: Outcome,
    /// Only from a run that ended well and had no answer to be compared with.
    pub unchecked_output: Option<Vec<u8>>,
    pub errors: String,
}

impl From<Outcome> for Trial {
    fn from(outcome: Outcome) -> Trial {
        Trial { outcome, unchecked_output: None, errors: String::new() }
    }
}

/// One problem's rules, with its checker and interactor ready to run.
pub struct Referee {
    rules: Rules,
    checker: Option<Checker>,
    interactor: Option<Checker>,
    dialogues: PathBuf,
    wants_backtrace: bool,
}

impl Referee {
    /// A checker's path starts at the `package` folder; a Rust one is built in `cache`.
    pub fn new(header: Header, id: &str, package: &Path, cache: &Path) -> Result<Referee> {
        Referee::with_rules(header.into(), id, package, cache)
    }

    /// As [`Referee::new`], for any rules.
    pub fn with_rules(rules: Rules, id: &str, package: &Path, cache: &Path) -> Result<Referee> {
        let build = |helper, role| Checker::new(helper, role, id, package, cache);
        if let Some(interactor) = &rules.interactor {
            let has_files = rules.input.is_some() || rules.output.is_some();
            ensure!(!has_files, "`input` and `output` do not go with an interactor");
            let is_applied = match rules.check {
                None | Some(Check::Any) => true,
                _ => matches!(interactor, Helper::Testlib(_)),
            };
            ensure!(is_applied, "this interactor gives the verdict alone; remove `compare`");
        }
        let checker = match &rules.check {
            Some(Check::Program(helper)) => Some(build(helper, Role::Checker)?),
            _ => None,
        };
        let interactor = rules.interactor.as_ref().map(|helper| build(helper, Role::Interactor));
        let (interactor, dialogues) = (interactor.transpose()?, cache.join("dialogues").join(id));
        Ok(Referee { rules, checker, interactor, dialogues, wants_backtrace: false })
    }

    /// Makes a panic show the frames in the program's own files.
    pub fn with_backtrace(self, wants_backtrace: bool) -> Referee {
        Referee { wants_backtrace, ..self }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Changes with the rules, the checker and the interactor.
    pub fn fingerprint(&self) -> String {
        let mut all = Fingerprint::of(format!("{:?}", self.rules));
        for helper in self.checker.iter().chain(&self.interactor) {
            all = all.and(helper.program.fingerprint());
        }
        all.to_string()
    }

    pub fn judge(&self, program: &Path, case: &Case) -> Outcome {
        let [input, answer] = [&case.input, &case.answer].map(|file| file.clone().map(Data::File));
        self.trial(program, &TestCase::new(&case.name, input, answer)).outcome
    }

    /// Judges a case that is in memory. The program gets `input` byte for byte.
    pub fn judge_text(&self, program: &Path, input: &[u8], answer: &[u8]) -> Result<Outcome> {
        Ok(self.try_case(program, &TestCase::of_text("stress", input, Some(answer)))?.outcome)
    }

    pub fn trial(&self, program: &Path, case: &TestCase) -> Trial {
        self.try_case(program, case)
            .unwrap_or_else(|error| Outcome::unjudged(Verdict::Error, &error).into())
    }

    /// The verdict on an output that was saved as a file, with the reason.
    pub fn compare(&self, input: &[u8], output: &[u8], answer: &[u8]) -> (Verdict, String) {
        let is_exact = self.rules.check() == Check::Exact;
        self.verify(input, if is_exact { output } else { without_marks(output) }, answer)
    }

    /// Runs a program whose output is to be an answer, under the rules for files and these limits.
    pub fn run(&self, mut command: Command, input: &Data, limits: Limits) -> Result<Run> {
        let Rules { input: input_name, output: output_name, .. } = &self.rules;
        if input_name.is_none() && output_name.is_none() {
            command.stdin(input.open()?);
            return process::run(command, limits);
        }
        let folder = tempfile::tempdir()?;
        match input_name {
            Some(name) => {
                fs::write(folder.path().join(name), input.read()?)?;
                command.stdin(Stdio::null())
            }
            None => command.stdin(input.open()?),
        };
        command.current_dir(&folder);
        let Some(name) = output_name else { return process::run(command, limits) };
        let file = folder.path().join(name);
        let is_too_large = || file.metadata().is_ok_and(|file| file.len() > limits.output_bytes);
        let mut run = process::spawn(command, limits, None)?.wait(|_| is_too_large())?;
        if is_too_large() {
            run.ending = Ending::OutputLimit;
        } else if file.is_file() {
            run.output = fs::read(&file)?;
        } else {
            run.output.clear();
            run.errors.extend(format!("\n(the program did not create {name})\n").bytes());
        }
        Ok(run)
    }

    fn try_case(&self, program: &Path, case: &TestCase) -> Result<Trial> {
        let name = &case.name;
        let input = case.input.as_ref().with_context(|| format!("no input file {name}.in"))?;
        let usual = case.answer.as_ref().map_or(64 << 20, |answer| (8 << 20) + 4 * answer.size());
        let limits = Limits {
            time: self.rules.time(),
            memory_mb: self.rules.memory_mb(),
            output_bytes: self
                .rules
                .output_limit_mb
                .map_or(usual, |limit| limit << 20)
                .min(1 << 30),
        };
        // The program may run in another folder.
        let mut command =
            Command::new(if program.exists() { path::absolute(program)? } else { program.into() });
        command.env("RUST_BACKTRACE", if self.wants_backtrace { "1" } else { "0" });
        let answer = || case.answer.as_ref().map_or(Ok(Vec::new()), Data::read);

        let mut unchecked_output = None;
        let (run, (verdict, mut report)) = if let Some(interactor) = &self.interactor {
            self.play(command, limits, interactor, name, &input.read()?, &answer()?)?
        } else {
            // The files are read after the run, since our memory would count as the program's.
            let run = self.run(command, input, limits)?;
            let ruling = match self.failure(&run) {
                Some(failure) => failure,
                None if case.answer.is_none() && self.rules.needs_answer() => {
                    unchecked_output = Some(run.output.clone());
                    (Verdict::Error, no_answer(case) + &excerpt("output", &run.output, 20))
                }
                None if self.checker.is_none() => self.verify(b"", &run.output, &answer()?),
                None => self.verify(&input.read()?, &run.output, &answer()?),
            };
            (run, ruling)
        };
        let mut errors = String::from_utf8_lossy(&run.errors).into_owned();
        if self.wants_backtrace {
            let mut frames = OwnFrames::default();
            errors = errors.lines().map(|line| frames.filter(line)).collect();
        }
        if verdict != Verdict::Ac {
            report += &excerpt("input", &input.read()?, 12);
            report += &last_words(&errors, if self.wants_backtrace { 40 } else { 6 });
        }
        Ok(Trial {
            outcome: Outcome { verdict, usage: run.usage, report },
            unchecked_output,
            errors,
        })
    }

    /// Plays one case with the interactor. The verdicts are tried in Kattis's order.
    fn play(
        &self,
        solution: Command,
        limits: Limits,
        interactor: &Checker,
        name: &str,
        input: &[u8],
        answer: &[u8],
    ) -> Result<(Run, (Verdict, String))> {
        const FLUSH: &str = "check that the solution flushes its output before it reads\n";
        let files = Files::new(input, b"", answer)?;
        let dialogue = interact::play(solution, limits, interactor, &files)?;
        let (verdict, mut report) = match (dialogue.ruling, self.failure(&dialogue.solution)) {
            _ if dialogue.is_deadlock => (Verdict::Tle, format!("both sides are waiting; {FLUSH}")),
            (Err(error), _) => helper_failure("interactor", error),
            (Ok(Some(reason)), _) if dialogue.judge_ended_first => (Verdict::Wa, reason),
            (_, Some((Verdict::Tle, report))) => (Verdict::Tle, report + FLUSH),
            (_, Some(failure)) => failure,
            (Ok(Some(reason)), None) => (Verdict::Wa, reason),
            (Ok(None), None)
                if interactor.protocol == Protocol::Testlib && self.rules.check.is_some() =>
            {
                self.verify(input, &fs::read(files.output())?, answer)
            }
            (Ok(None), None) => (Verdict::Ac, String::new()),
        };
        if verdict != Verdict::Ac {
            let file = self.dialogues.join(name.replace(['/', '\\'], "-") + ".interaction");
            fs::create_dir_all(&self.dialogues)?;
            fs::write(&file, &dialogue.transcript)?;
            let transcript = String::from_utf8_lossy(&dialogue.transcript);
            report +=
                &ending("dialogue (< judge, > solution)", &transcript.lines().collect_vec(), 12);
            report += &format!("the whole dialogue: {}\n", text::escape(&file.to_string_lossy()));
        }
        Ok((dialogue.solution, (verdict, report)))
    }

    /// The verdict on a run that did not end well.
    fn failure(&self, run: &Run) -> Option<(Verdict, String)> {
        let says = |words| String::from_utf8_lossy(&run.errors).contains(words);
        let memory = || format!("went past the memory limit of {} MB\n", self.rules.memory_mb());
        Some(match run.ending {
            Ending::Exited(status) if status.success() => return None,
            // The main thread's stack is the memory limit, so running out of one is both.
            _ if says("has overflowed its stack") => (Verdict::Re, "stack overflow\n".into()),
            Ending::Exited(_) if says("memory allocation of ") => (Verdict::Mle, memory()),
            Ending::Exited(status) => (Verdict::Re, format!("{status}\n")),
            Ending::TimeLimit => {
                (Verdict::Tle, format!("went past the time limit of {:?}\n", self.rules.time()))
            }
            Ending::MemoryLimit => (Verdict::Mle, memory()),
            Ending::OutputLimit => (
                Verdict::Ole,
                "printed too much; `output-limit` in the header sets how much\n".into(),
            ),
        })
    }

    fn verify(&self, input: &[u8], output: &[u8], answer: &[u8]) -> (Verdict, String) {
        let wrong = match (&self.checker, self.rules.check()) {
            (Some(checker), _) => checker.check(input, output, answer),
            (None, Check::Any) => Ok(None),
            (None, check) => Ok(diff::report(&check, answer, output)),
        };
        match wrong {
            Ok(None) => (Verdict::Ac, String::new()),
            Ok(Some(report)) => (Verdict::Wa, report),
            Err(error) => helper_failure("checker", error),
        }
    }
}

fn helper_failure(helper: &str, error: anyhow::Error) -> (Verdict, String) {
    let error = error.context(format!("the {helper} failed, which says nothing of the solution"));
    (Verdict::Fail, Outcome::unjudged(Verdict::Fail, &error).report)
}

fn no_answer(case: &TestCase) -> String {
    let name = text::escape(&case.name);
    let file = case
        .answer_file
        .as_ref()
        .and_then(|file| file.file_name())
        .map(|file| file.to_string_lossy());
    match file {
        Some(file) if !file.ends_with(".out") => {
            format!("no answer file {}\n", text::escape(&file))
        }
        _ if matches!(case.input, Some(Data::Text(_))) => format!("case {name} has no answer\n"),
        _ => format!("no answer file {name}.out or {name}.ans\n"),
    }
}

/// An unnamed file that holds `bytes`, ready to be read.
pub fn file_of(bytes: &[u8]) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(bytes)?;
    file.rewind()?;
    Ok(file)
}
