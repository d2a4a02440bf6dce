//! A stress test whose inputs and answers come from programs.

use super::{AGREES, Hunted};
use crate::find::{Plan, Problem, Project};
use crate::{build, cli, files, practice, report};
use anyhow::{Context, Result, bail, ensure};
use judge_kit::case::Data;
use judge_kit::full_tests::Generator;
use judge_kit::process::{self, Limits};
use judge_kit::program::Program;
use judge_kit::referee::{Referee, Verdict};
use judge_kit::rules::{Check, Rules};
use judge_kit::stress::{self, Inputs, helper_limits, output_of};
use judge_kit::text::excerpt;
use judge_kit::validator::Validator;
use std::collections::HashSet;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// After a failure, how many more inputs are looked at for a shorter one, and for how long at most.
const MORE_INPUTS: u32 = 300;
const MORE_TIME: Duration = Duration::from_secs(5);

pub fn hunt(
    project: &Project,
    problem: &Problem,
    plan: &Plan,
    options: &cli::Stress,
    seed: u64,
) -> Result<Hunted> {
    let named = |text: &str| named(project, problem, text);
    let generator = match (&options.generator, &problem.lesson) {
        (Some(text), _) => named(text).context("the generator")?.0,
        (None, lesson) => {
            let lesson = lesson.as_deref().unwrap_or(problem);
            Generator::of(&lesson.id, &lesson.folder, &lesson.cache())?.program
        }
    };
    let brute = match (&options.brute, &problem.lesson) {
        (Some(text), _) => Some(named(text).context("the brute force")?),
        (None, Some(lesson)) if plan.rules.interactor.is_none() => Some(built(lesson)?),
        (None, _) => None,
    };
    let mut plan = plan.clone();
    let is_blind = brute.is_none() && plan.rules.needs_answer();
    if is_blind {
        plan.rules.check = Some(Check::Any);
    }
    let referee = problem.referee(&plan)?;
    let program = match build::build(&[problem], Default::default()).remove(0) {
        Ok(program) => program,
        Err(failure) if failure.verdict == Verdict::Ce => return Ok(Hunted::DoesNotCompile),
        Err(failure) => bail!(failure.report),
    };

    let limits = helper_limits(plan.rules.time());
    let label = |role: &str, text: &Option<String>| {
        text.as_ref().map_or(role.into(), |text| format!("{role} `{text}`"))
    };
    let name = label("the generator", &options.generator);
    let mut inputs = Generated {
        name,
        generator,
        validator: practice::validator(problem)?,
        limits,
        seed,
        left: options.cases,
        more: None,
        seen: HashSet::new(),
    };
    let answer_to = |input: &str| {
        let Some((brute, streams)) = &brute else { return Ok(None) };
        let run = streams.run(brute.command([""; 0]), &Data::Text(input.into()), limits);
        let answer = run.and_then(|run| output_of(&label("the brute force", &options.brute), run));
        answer.map(Some).map_err(|error| {
            anyhow::anyhow!("{error:#}\n{}", excerpt("input", input.as_bytes(), 12))
        })
    };
    Ok(match stress::search(&referee, &program, &mut inputs, answer_to)? {
        Some(finding) => Hunted::Found { finding, has_answer: brute.is_some() },
        None => {
            if options.cases > 1 && inputs.seen.len() == 1 {
                report::warning(
                    "every input was the same; the generator gets its seed as its first argument",
                );
            }
            Hunted::Nothing(match &brute {
                _ if plan.rules.interactor.is_some() => "satisfies its interactor",
                _ if plan.rules.check == Some(Check::Any) => {
                    "ends well within its limits, with no answer checked,"
                }
                Some(_) => AGREES,
                None => "satisfies its checker",
            })
        }
    })
}

/// The program that `text` names, and a referee that knows which files it reads and writes.
fn named(project: &Project, problem: &Problem, text: &str) -> Result<(Program, Referee)> {
    let is_one_word = !text.contains(char::is_whitespace) || std::path::Path::new(text).is_file();
    let exact = match is_one_word && (text.ends_with(".rs") || !text.contains(['.', '/'])) {
        true => project.named(text)?,
        false => None,
    };
    let other =
        match exact.ok_or(()).map_err(|()| Program::named(text, ".".as_ref(), &problem.cache())) {
            Ok(other) => other,
            Err(Ok(program)) => return Ok((program, streams(Rules::default(), problem)?)),
            Err(Err(error)) if text.contains(['.', '/', ' ']) => return Err(error),
            Err(Err(_)) => project.find(text)?,
        };
    ensure!(other.source != problem.source, "{text} is the solution itself");
    built(&other)
}

fn built(problem: &Problem) -> Result<(Program, Referee)> {
    Ok((Program::at(build::helper(problem)?), streams(problem.settings()?.rules, problem)?))
}

fn streams(mut rules: Rules, problem: &Problem) -> Result<Referee> {
    (rules.check, rules.interactor) = (None, None);
    Referee::with_rules(rules, &problem.id, &problem.folder, &problem.cache())
}

struct Generated {
    name: String,
    generator: Program,
    /// For an attempt, what holds each input to the task.
    validator: Option<Validator>,
    limits: Limits,
    seed: u64,
    left: u32,
    /// When the search for a shorter input began.
    more: Option<Instant>,
    seen: HashSet<String>,
}

impl Inputs for Generated {
    fn fresh(&mut self) -> Result<Option<String>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        let mut command = self.generator.command([self.seed.to_string()]);
        command.stdin(Stdio::null());
        let run = process::run(command, self.limits).context(self.name.clone())?;
        let who = format!("{}, with seed {},", self.name, self.seed);
        let input = output_of(&who, run)?;
        if let Some(validator) = &self.validator
            && let Some(reason) = validator.refusal(&practice::tidied(input.as_bytes()))?
        {
            bail!("{who} made an input that the task does not allow: {reason}");
        }
        (self.left, self.seed) = (left, self.seed.wrapping_add(1));
        self.seen.insert(files::fingerprint(&input));
        Ok(Some(input))
    }

    fn smaller(&mut self, best: &str, _: bool) -> Result<Option<String>> {
        if self.more.is_none() {
            (self.more, self.left) = (Some(Instant::now()), MORE_INPUTS);
        }
        while self.more.is_some_and(|began| began.elapsed() < MORE_TIME) {
            match self.fresh()? {
                Some(input) if input.len() >= best.len() => {}
                other => return Ok(other),
            }
        }
        Ok(None)
    }
}
