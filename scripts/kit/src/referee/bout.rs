//! One case as it is judged: each run of the solution, and the ruling on it.

use super::streams::{self, Ran, Who};
use super::verdict::{Outcome, Verdict};
use crate::case::Data;
use crate::check::Check;
use crate::checker::{Checker, Files, Protocol, Ruling};
use crate::diff::{self, Mismatch};
use crate::interact;
use crate::printable::{FIRST_LINES, escape, evidence, excerpt};
use crate::process::{Ending, Limits, Observed, Run};
use crate::rules::Rules;
use crate::scratch::Scratch;
use crate::tail::ending;
use anyhow::Result;
use itertools::Itertools;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

const FLUSH: &str = "check that the solution flushes its output before it reads\n";
const SILENT: &str = "it has printed nothing, so it may also be reading to the end of the input, \
    as `read_to_string` and proconio's `input!` do; proconio has `input_interactive!`\n";
const STACK: &str = "most of that is stack; check that each recursion ends\n";
const TOUT_UNJUDGED: &str =
    "the interactor wrote an output file, which was not judged; name its checker with `compare`";

pub struct Bout<'a> {
    /// The problem's rules, with the case's own on top.
    pub rules: Rules,
    pub limits: Limits,
    pub checker: Option<&'a Checker>,
    pub answer: Option<&'a Data>,
    /// For the checker and the interactor, where there is one.
    pub files: Option<Files>,
    /// Where the dialogue goes if it fails.
    pub transcript: PathBuf,
}

pub struct Pass {
    pub observed: Observed,
    pub decision: Decision,
    pub warning: Option<&'static str>,
}

pub enum Decision {
    Final(Verdict, String),
    Differs(Mismatch),
    /// It ended well, and there is nothing to compare it with.
    NoAnswer,
    NextPass(Vec<u8>),
}

impl Bout<'_> {
    pub fn run(&self, solution: Command, input: &Data) -> Result<Pass> {
        let Ran { observed, missing } =
            streams::run(&self.rules, Who::Solution, solution, input, self.limits)?;
        let decision = if let Some((verdict, report)) = self.failure(&observed.run) {
            Decision::Final(verdict, report)
        } else if let Some(name) = missing {
            Decision::Final(Verdict::Wa, format!("the program did not create {name}\n"))
        } else if self.answer.is_none() && self.rules.needs_answer() {
            Decision::NoAnswer
        } else {
            let output = &observed.run.output;
            match self.verify(input, output)? {
                Decision::Final(Verdict::Fail, _)
                    if self.checker_lacks_answer(input, output)? =>
                {
                    Decision::NoAnswer
                }
                decision => decision,
            }
        };
        Ok(Pass { observed, decision, warning: None })
    }

    /// Tells whether a checker has failed only because the case has no answer. That is shown if it
    /// accepts the same output once that is also given as the answer.
    fn checker_lacks_answer(&self, input: &Data, output: &[u8]) -> Result<bool> {
        let (Some(checker), None) = (self.checker, self.answer) else { return Ok(false) };
        let files = Files::new()?;
        files.fill(&input.read()?, output, output)?;
        Ok(matches!(checker.check(&files), Ok(Ruling::Accepted)))
    }

    /// Plays the case with the interactor. The verdicts are tried in Kattis's order.
    pub fn play(&self, mut solution: Command, input: &Data, interactor: &Checker) -> Result<Pass> {
        let folder = Scratch::new()?;
        solution.current_dir(folder.path());
        let files = self.filled_files(input, b"")?;
        let dialogue = interact::play(solution, self.limits, interactor, files)?;
        let mut warning = None;
        let hints = if dialogue.has_spoken { FLUSH.into() } else { [FLUSH, SILENT].concat() };
        let mut decision = match (dialogue.ruling, self.failure(&dialogue.solution.run)) {
            _ if dialogue.is_deadlock => {
                Decision::Final(Verdict::Tle, format!("both sides are waiting; {hints}"))
            }
            (Err(error), _) => helper_failure("interactor", error),
            (Ok(Ruling::Rejected(reason)), _) if dialogue.judge_ended_first => {
                Decision::Final(Verdict::Wa, reason)
            }
            (_, Some((Verdict::Tle, report))) => Decision::Final(Verdict::Tle, report + &hints),
            (_, Some((verdict, report))) => Decision::Final(verdict, report),
            (Ok(Ruling::Accepted), None) if interactor.protocol == Protocol::Testlib => {
                let written = fs::read(files.output())?;
                if self.rules.check.is_some() {
                    self.verify(input, &written)?
                } else {
                    if !written.trim_ascii().is_empty() {
                        warning = Some(TOUT_UNJUDGED);
                    }
                    Ruling::Accepted.into()
                }
            }
            (Ok(ruling), None) => ruling.into(),
        };
        let shown = interact::spaced(&dialogue.transcript);
        if !matches!(decision, Decision::Final(Verdict::Ac, _))
            && let Decision::Final(_, report) | Decision::Differs(Mismatch { report, .. }) =
                &mut decision
        {
            fs::create_dir_all(self.transcript.with_file_name(""))?;
            fs::write(&self.transcript, &dialogue.transcript)?;
            let transcript = String::from_utf8_lossy(&shown);
            *report +=
                &ending("dialogue (< judge, > solution)", &transcript.lines().collect_vec(), 12);
            *report +=
                &format!("the whole dialogue: {}\n", escape(&self.transcript.to_string_lossy()));
        }
        let mut observed = dialogue.solution;
        observed.run.output = shown;
        Ok(Pass { observed, decision, warning })
    }

    pub fn verify(&self, input: &Data, output: &[u8]) -> Result<Decision> {
        let check = self.rules.check();
        if let (Check::Program(_), Some(checker)) = (&check, self.checker) {
            return Ok(match checker.check(self.filled_files(input, output)?) {
                Ok(Ruling::Rejected(reason)) => {
                    Decision::Final(Verdict::Wa, reason + &evidence("output", output))
                }
                Ok(ruling) => ruling.into(),
                Err(error) => helper_failure("checker", error),
            });
        }
        let answer = self.answer()?;
        if let Some(mismatch) = diff::mismatch(&check, &answer, output) {
            return Ok(Decision::Differs(mismatch));
        }
        if check == Check::Presentation
            && let Some(report) = diff::presentation_error(&answer, output)
        {
            return Ok(Decision::Final(Verdict::Pe, report));
        }
        Ok(Ruling::Accepted.into())
    }

    pub fn answer(&self) -> Result<Vec<u8>> {
        self.answer.map_or(Ok(Vec::new()), Data::read)
    }

    fn filled_files(&self, input: &Data, output: &[u8]) -> Result<&Files> {
        let files = self.files.as_ref().expect("a checker or an interactor has files");
        files.fill(&input.read()?, output, &self.answer()?)?;
        Ok(files)
    }

    /// The verdict on a run that did not end well.
    fn failure(&self, run: &Run) -> Option<(Verdict, String)> {
        let says = |words| String::from_utf8_lossy(&run.errors).contains(words);
        let memory = || format!("went past the memory limit of {} MB\n", self.limits.memory_mb);
        let is_mostly_stack = run.usage.stack_kb > Some((self.limits.memory_mb << 10) / 2);
        let (verdict, mut report) = match run.ending {
            Ending::Exited(status) if status.success() => return None,
            // The stack may be as large as the memory limit, and then running out of one is both.
            _ if run.has_overflowed_its_stack() => (Verdict::Re, "stack overflow\n".into()),
            Ending::Exited(_) if says("memory allocation of ") => (Verdict::Mle, memory()),
            Ending::Exited(status) => (Verdict::Re, format!("{status}\n")),
            Ending::TimeLimit => {
                (Verdict::Tle, format!("went past the time limit of {:?}\n", self.limits.time))
            }
            Ending::MemoryLimit if is_mostly_stack => (Verdict::Mle, memory() + STACK),
            Ending::MemoryLimit => (Verdict::Mle, memory()),
            Ending::OutputLimit => (
                Verdict::Ole,
                "printed too much; `output-limit` in the header sets how much\n".into(),
            ),
        };
        if !run.output.is_empty() {
            report += &excerpt("output so far", &run.output, FIRST_LINES);
        }
        Some((verdict, report))
    }
}

impl From<Ruling> for Decision {
    fn from(ruling: Ruling) -> Decision {
        match ruling {
            Ruling::Accepted => Decision::Final(Verdict::Ac, String::new()),
            Ruling::Rejected(reason) => Decision::Final(Verdict::Wa, reason),
            Ruling::NextPass(input) => Decision::NextPass(input),
        }
    }
}

fn helper_failure(helper: &str, error: anyhow::Error) -> Decision {
    let error = error.context(format!("the {helper} failed, which says nothing of the solution"));
    Decision::Final(Verdict::Fail, Outcome::unjudged(Verdict::Fail, &error).report)
}
