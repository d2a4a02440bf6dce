//! From a program and a case to a verdict.

mod bout;
mod remarks;
mod streams;
mod verdict;

pub use crate::scratch::file_of;
pub use streams::run_helper;
pub use verdict::{Outcome, Trial, Verdict};

use crate::backtrace::OwnFrames;
use crate::case::{Data, TestCase};
use crate::check::{Check, Helper};
use crate::checker::{Checker, Files, Role};
use crate::fingerprint::Fingerprint;
use crate::printable::{escape, evidence};
use crate::process::{self, Limits, Run, Stacks, Usage};
use crate::program::Workshop;
use crate::rules::Rules;
use crate::subtests::failed_subtest;
use crate::tail::last_words;
use anyhow::{Context, Result, ensure};
use bout::{Bout, Decision, Pass};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A validator that asks for more than this is taken to be stuck.
const MOST_PASSES: usize = 100;

const OVERFLOW: &str = "if this may be an overflow, `--overflow-checks` shows its line\n";
const SWITCH_ON: &str = "`//! - compare: checker` switches it on";

/// What a program was built to check as it runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Checks {
    #[default]
    None,
    Overflow,
    /// Debug assertions too, and a panic shows the frames in the program's own files.
    Debug,
}

/// One problem's rules, with its checker and interactor ready to run.
pub struct Referee {
    rules: Rules,
    checker: Option<Checker>,
    /// The file of a checker that has been written, and that the rules do not name.
    unused_checker: Option<String>,
    interactor: Option<Checker>,
    dialogues: PathBuf,
    stacks: Stacks,
    checks: Checks,
}

impl Referee {
    pub fn new(rules: Rules, id: &str, workshop: &Workshop) -> Result<Referee> {
        let build = |helper, role| Checker::new(helper, role, id, workshop);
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
        let file = Role::Checker.file(id);
        let is_unused = checker.is_none() && workshop.folder.join(&file).is_file();
        let interactor = rules.interactor.as_ref().map(|helper| build(helper, Role::Interactor));
        Ok(Referee {
            checker,
            unused_checker: if is_unused { Some(escape(&file)) } else { None },
            interactor: interactor.transpose()?,
            rules,
            dialogues: workshop.cache.join("dialogues").join(id),
            stacks: Stacks::default(),
            checks: Checks::None,
        })
    }

    pub fn with_checks(self, checks: Checks) -> Referee {
        Referee { checks, ..self }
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

    /// The verdict on an output that no program has to be run for, with the reason. How its lines
    /// end does not matter.
    pub fn verify(&self, input: &[u8], output: &[u8], answer: &[u8]) -> (Verdict, String) {
        let case = TestCase::of_text("", input, Some(answer));
        let decision =
            self.bout(&case).and_then(|bout| bout.verify(&Data::Text(input.into()), output));
        match decision {
            Ok(Decision::Final(Verdict::Pe, _)) => (Verdict::Ac, String::new()),
            Ok(Decision::Final(verdict, report)) => (verdict, report),
            Ok(Decision::Differs(mismatch)) => (Verdict::Wa, mismatch.report),
            Ok(_) => (Verdict::Error, "the validator asks for another pass\n".into()),
            Err(error) => (Verdict::Error, Outcome::unjudged(Verdict::Error, &error).report),
        }
    }

    fn try_case(&self, program: &Path, case: &TestCase) -> Result<Trial> {
        let bout = self.bout(case)?;
        let input =
            case.input.clone().with_context(|| format!("no input file {}.in", case.name))?;
        let mut inputs = vec![input];
        let (mut usage, mut clock) = (Usage::default(), Duration::ZERO);
        let Pass { observed, decision, warning } = loop {
            let mut command =
                process::solution(&self.stacks.sized(program, bout.limits.stack_mb)?)?;
            command.env("RUST_BACKTRACE", if self.checks == Checks::Debug { "1" } else { "0" });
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
        let (mut subtest, mut may_need_a_checker) = (None, false);
        let (verdict, mut report) = match decision {
            Decision::Final(verdict, report) => (verdict, report),
            Decision::Differs(mut mismatch) => {
                subtest = failed_subtest(&input.read()?, &bout.answer()?, mismatch.line);
                if mismatch.may_be_overflow && self.checks == Checks::None {
                    mismatch.report += OVERFLOW;
                }
                match &self.unused_checker {
                    Some(file) => mismatch.report += &format!("{file} is not used; {SWITCH_ON}\n"),
                    None => may_need_a_checker = mismatch.may_be_another_answer,
                }
                (Verdict::Wa, mismatch.report)
            }
            Decision::NoAnswer => {
                let who = if self.checker.is_some() { ", which the checker needs" } else { "" };
                let output = evidence("output", &run.output);
                (Verdict::Ran, format!("{}{who}\n{output}", no_answer(case)))
            }
            Decision::NextPass(_) => {
                (Verdict::Fail, format!("the validator wants more than {MOST_PASSES} passes\n"))
            }
        };
        let errors = self.errors_of(&run);
        if verdict.is_failure() {
            let title = if inputs.len() > 1 {
                format!("input of pass {}", inputs.len())
            } else {
                "input".into()
            };
            let input = input.read()?;
            report += &subtest.unwrap_or_default();
            report += &evidence(&title, &input);
            report += &last_words(&errors, if self.checks == Checks::Debug { 40 } else { 6 });
        } else if clock > bout.limits.time {
            let (clock, own) = (clock.as_millis(), usage.time.as_millis());
            report += &format!(
                "{clock} ms by the clock; it passes on {own} ms, without its waits while other programs ran\n"
            );
        }

        let mut remarks = Vec::new();
        if !verdict.is_failure() {
            remarks = remarks::on_a_pass(&bout, program, input, &run)?;
        }
        let is_unchecked =
            !verdict.is_failure() && case.answer.is_none() && self.interactor.is_none();
        Ok(Trial {
            outcome: Outcome { verdict, usage, report },
            output: run.output,
            is_unchecked,
            may_need_a_checker,
            errors,
            clock,
            was_killed: observed.was_killed,
            warning,
            remarks,
        })
    }

    fn bout<'a>(&'a self, case: &'a TestCase) -> Result<Bout<'a>> {
        ensure!(
            !matches!(case.check, Some(Check::Program(_))),
            "a case cannot have a checker of its own"
        );
        let own =
            Rules { check: case.check.clone(), time_limit: case.time_limit, ..Rules::default() };
        let mut rules = own.or(self.rules.clone());
        if self.interactor.is_none() {
            rules.check = rules.check.or(case.usual_check.clone());
        }
        let usual = case.answer.as_ref().map_or(64 << 20, |answer| (8 << 20) + 4 * answer.size());
        let output_bytes = rules.output_limit_mb.map_or(usual, |limit| limit << 20).min(1 << 30);
        let needs_files = self.checker.is_some() || self.interactor.is_some();
        Ok(Bout {
            limits: Limits {
                time: rules.time(),
                memory_mb: rules.memory_mb(),
                stack_mb: rules.stack_mb(),
                output_bytes,
            },
            rules,
            checker: self.checker.as_ref(),
            answer: case.answer.as_ref(),
            files: if needs_files { Some(Files::new()?) } else { None },
            transcript: self.dialogues.join(case.name.replace(['/', '\\'], "-") + ".interaction"),
        })
    }

    fn errors_of(&self, run: &Run) -> String {
        let errors = String::from_utf8_lossy(&run.errors);
        if self.checks != Checks::Debug {
            return errors.into();
        }
        let mut frames = OwnFrames::default();
        errors.lines().map(|line| frames.filter(line)).collect()
    }
}

fn no_answer(case: &TestCase) -> String {
    let name = escape(&case.name);
    let file = case
        .answer_file
        .as_ref()
        .and_then(|file| file.file_name())
        .map(|file| file.to_string_lossy());
    match file {
        Some(file) if !file.ends_with(".out") => format!("no answer file {}", escape(&file)),
        _ if matches!(case.input, Some(Data::Text(_))) => format!("case {name} has no answer"),
        _ => format!("no answer file {name}.out or {name}.ans"),
    }
}
