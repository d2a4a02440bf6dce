//! From a program and a case to a verdict.

mod bout;
mod streams;
mod verdict;

pub use crate::scratch::file_of;
pub use verdict::{Outcome, Trial, Verdict};

use crate::backtrace::OwnFrames;
use crate::case::{Data, TestCase};
use crate::check::{Check, Helper};
use crate::checker::{Checker, Files, Role};
use crate::fingerprint::Fingerprint;
use crate::layers::Rules;
use crate::process::{self, Ending, Limits, Run, Stacks, Usage};
use crate::subtests::failed_subtest;
use crate::tail::last_words;
use crate::text::{self, excerpt};
use anyhow::{Context, Result, bail, ensure};
use bout::{Bout, Decision, Pass};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use streams::Who;

/// A validator that asks for more than this is taken to be stuck.
const MOST_PASSES: usize = 100;

/// One problem's rules, with its checker and interactor ready to run.
pub struct Referee {
    rules: Rules,
    checker: Option<Checker>,
    interactor: Option<Checker>,
    dialogues: PathBuf,
    stacks: Stacks,
    wants_backtrace: bool,
    keeps_output: bool,
}

impl Referee {
    /// A checker's path starts at the `package` folder; a Rust one is built in `cache`.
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
        Ok(Referee {
            rules,
            checker,
            interactor,
            dialogues,
            stacks: Stacks::default(),
            wants_backtrace: false,
            keeps_output: false,
        })
    }

    /// Makes a panic show the frames in the program's own files.
    pub fn with_backtrace(self, wants_backtrace: bool) -> Referee {
        Referee { wants_backtrace, ..self }
    }

    /// Puts what the program printed in each [`Trial`].
    pub fn keeping_output(self, keeps_output: bool) -> Referee {
        Referee { keeps_output, ..self }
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

    pub fn trial(&self, program: &Path, case: &TestCase) -> Trial {
        self.try_case(program, case)
            .unwrap_or_else(|error| Outcome::unjudged(Verdict::Error, &error).into())
    }

    /// Runs a program whose output is to be an answer. It may use the problem's named files, or
    /// stdin and stdout.
    pub fn run(&self, command: Command, input: &Data, limits: Limits) -> Result<Run> {
        let ran = streams::run(&self.rules, Who::Helper, command, input, limits)?;
        match (ran.missing, ran.observed.run.ending) {
            (Some(name), Ending::Exited(status)) if status.success() => {
                bail!("the program printed nothing, and did not create {name}")
            }
            _ => Ok(ran.observed.run),
        }
    }

    /// The verdict on an output that no program has to be run for, with the reason.
    pub(crate) fn verify(&self, input: &[u8], output: &[u8], answer: &[u8]) -> (Verdict, String) {
        let case = TestCase::of_text("", input, Some(answer));
        let decision =
            self.bout(&case).and_then(|bout| bout.verify(&Data::Text(input.into()), output));
        match decision {
            Ok(Decision::Final(verdict, report)) => (verdict, report),
            Ok(Decision::Differs(_, report)) => (Verdict::Wa, report),
            Ok(_) => (Verdict::Error, "the validator asks for another pass\n".into()),
            Err(error) => (Verdict::Error, Outcome::unjudged(Verdict::Error, &error).report),
        }
    }

    pub(crate) fn try_case(&self, program: &Path, case: &TestCase) -> Result<Trial> {
        let bout = self.bout(case)?;
        let input =
            case.input.clone().with_context(|| format!("no input file {}.in", case.name))?;
        let mut inputs = vec![input];
        let (mut usage, mut clock) = (Usage::default(), Duration::ZERO);
        let Pass { observed, decision, warning } = loop {
            let mut command =
                process::solution(&self.stacks.sized(program, bout.limits.memory_mb)?)?;
            command.env("RUST_BACKTRACE", if self.wants_backtrace { "1" } else { "0" });
            let input = &inputs[inputs.len() - 1];
            let pass = match &self.interactor {
                Some(interactor) => bout.play(command, input, interactor)?,
                None => bout.run(command, input)?,
            };
            usage = usage.most(pass.observed.run.usage);
            clock = clock.max(pass.observed.clock);
            match pass.decision {
                Decision::NextPass(input) if inputs.len() < MOST_PASSES => {
                    inputs.push(Data::Text(input))
                }
                _ => break pass,
            }
        };

        let (run, input) = (observed.run, &inputs[inputs.len() - 1]);
        let mut subtest = None;
        let (verdict, mut report) = match decision {
            Decision::Final(verdict, report) => (verdict, report),
            Decision::Differs(line, report) => {
                subtest = failed_subtest(&input.read()?, &bout.answer()?, line);
                (Verdict::Wa, report)
            }
            Decision::NoAnswer => {
                (Verdict::Error, no_answer(case) + &excerpt("output", &run.output, 20))
            }
            Decision::NextPass(_) => {
                (Verdict::Fail, format!("the validator wants more than {MOST_PASSES} passes\n"))
            }
        };
        let errors = self.errors_of(&run);
        if verdict != Verdict::Ac {
            let title = if inputs.len() > 1 {
                format!("input of pass {}", inputs.len())
            } else {
                "input".into()
            };
            report += &subtest.unwrap_or(excerpt(&title, &input.read()?, 12));
            report += &last_words(&errors, if self.wants_backtrace { 40 } else { 6 });
        } else if clock > bout.limits.time {
            let (clock, own) = (clock.as_millis(), usage.time.as_millis());
            report += &format!(
                "{clock} ms by the clock; it passes on {own} ms, without its waits while other programs ran\n"
            );
        }

        let ended_well = verdict == Verdict::Ac || verdict == Verdict::Error;
        let is_unchecked = ended_well && case.answer.is_none() && self.interactor.is_none();
        Ok(Trial {
            outcome: Outcome { verdict, usage, report },
            unchecked_output: if is_unchecked { Some(run.output.clone()) } else { None },
            output: if self.keeps_output { Some(run.output) } else { None },
            errors,
            clock,
            was_killed: observed.was_killed,
            warning,
        })
    }

    fn bout<'a>(&'a self, case: &'a TestCase) -> Result<Bout<'a>> {
        ensure!(
            !matches!(case.check, Some(Check::Program(_))),
            "a case cannot have a checker of its own"
        );
        let own =
            Rules { check: case.check.clone(), time_limit: case.time_limit, ..Rules::default() };
        let rules = own.or(self.rules.clone());
        let usual = case.answer.as_ref().map_or(64 << 20, |answer| (8 << 20) + 4 * answer.size());
        let output_bytes = rules.output_limit_mb.map_or(usual, |limit| limit << 20).min(1 << 30);
        let needs_files = self.checker.is_some() || self.interactor.is_some();
        Ok(Bout {
            limits: Limits { time: rules.time(), memory_mb: rules.memory_mb(), output_bytes },
            rules,
            checker: self.checker.as_ref(),
            answer: case.answer.as_ref(),
            files: if needs_files { Some(Files::new()?) } else { None },
            transcript: self.dialogues.join(case.name.replace(['/', '\\'], "-") + ".interaction"),
        })
    }

    fn errors_of(&self, run: &Run) -> String {
        let errors = String::from_utf8_lossy(&run.errors);
        if !self.wants_backtrace {
            return errors.into();
        }
        let mut frames = OwnFrames::default();
        errors.lines().map(|line| frames.filter(line)).collect()
    }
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
