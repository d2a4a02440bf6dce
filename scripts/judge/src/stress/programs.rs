//! A stress test whose inputs and answers come from programs.

use super::count::Count;
use super::method::Programs;
use crate::build::{self, Recipe};
use crate::find::{Problem, Project};
use crate::judging::{self, Plan};
use crate::waiting::Wait;
use crate::{cli, paths};
use anyhow::{Context, Result, anyhow, bail, ensure};
use judge_kit::case::Data;
use judge_kit::fingerprint::Fingerprint;
use judge_kit::full_tests::Generator;
use judge_kit::helper_run::{helper_limits, output_of};
use judge_kit::printable::evidence;
use judge_kit::process::{self, Limits};
use judge_kit::program::{Program, Workshop};
use judge_kit::referee::{Checks, Referee, Verdict, run_helper};
use judge_kit::rules::Rules;
use judge_kit::stress::{self, Inputs, Progress};
use judge_kit::validator::Validator;
use std::collections::HashSet;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// After a failure, how many more inputs are looked at for a shorter one, and for how long at most.
const MORE_INPUTS: u32 = 300;
const MORE_TIME: Duration = Duration::from_secs(5);

pub fn hunt(
    named: &Programs,
    project: &Project,
    plan: &Plan,
    program: &Path,
    options: &cli::Stress,
    seed: u64,
) -> Result<Progress> {
    let (problem, helpers) = (plan.problem, Helpers { project, plan, checks: plan.recipe.checks });
    // A generator's random numbers often wrap round on purpose.
    let unchecked = Helpers { checks: Checks::None, ..helpers };
    let wait = Wait::start("preparing the generator");
    let mut generator = match &named.generator {
        Some(text) => unchecked.named(text).context("the generator")?,
        None => {
            let lesson = problem.lesson.as_deref().unwrap_or(problem);
            helpers.outside(Generator::of(&lesson.id, &lesson.folder, &lesson.cache())?.program)
        }
    };
    generator.name.insert_str(0, "the generator");
    wait.say("preparing the brute force");
    let mut brute = match (&named.brute, &problem.lesson) {
        (Some(text), _) => Some(helpers.named(text).context("the brute force")?),
        (None, Some(lesson)) if plan.rules.interactor.is_none() => Some(helpers.built(lesson)?),
        (None, _) => None,
    };
    if let Some(brute) = &mut brute {
        brute.name.insert_str(0, "the brute force");
    }
    drop(wait);
    let referee = plan.referee()?;
    if named.is_brute_guessed
        && let Some(brute) = &brute
    {
        try_on_a_sample(brute, plan, &referee)?;
    }
    let mut inputs = Generated {
        generator,
        brute,
        validator: judging::validator(problem)?,
        limits: helper_limits(plan.rules.time()),
        seed,
        left: options.cases,
        more: None,
        seen: HashSet::new(),
    };
    let count = Count::start(options.cases, seed);
    let mut progress =
        stress::search(&referee, program, &mut inputs, &mut |progress| count.set(progress.passed))?;
    if progress.passed > 1 && inputs.seen.len() == 1 {
        let warning = "every input was the same; the generator gets its seed as its first argument";
        progress.warnings.insert(warning.into());
    }
    Ok(progress)
}

/// A `brute.rs` may be left from another problem, and its answers would be saved as this one's.
fn try_on_a_sample(brute: &Helper, plan: &Plan, referee: &Referee) -> Result<()> {
    let mut samples = Vec::new();
    for case in &plan.cases {
        if let (Some(input), Some(answer)) = (&case.input, &case.answer) {
            samples.push((&case.name, input, answer));
        }
    }
    let smallest = samples
        .into_iter()
        .min_by_key(|(_, input, _)| input.read().map_or(usize::MAX, |bytes| bytes.len()));
    let Some((name, input, answer)) = smallest else { return Ok(()) };
    let limits = Limits { time: plan.rules.time(), ..helper_limits(plan.rules.time()) };
    let run = run_helper(&brute.rules, brute.program.command([""; 0]), input, limits);
    // Even that sample may be too much for a brute force, which shows nothing.
    let Ok(output) = run.and_then(|run| output_of(&brute.name, run)) else { return Ok(()) };
    let (verdict, report) = referee.verify(&input.read()?, output.as_bytes(), &answer.read()?);
    ensure!(
        verdict != Verdict::Wa,
        "{} is wrong on sample {name}:\n{report}\
        if it is another problem's, name this one's with --brute",
        brute.name
    );
    Ok(())
}

/// A generator or a brute force.
struct Helper {
    /// What messages call it.
    name: String,
    program: Program,
    /// These say which files it reads and writes.
    rules: Rules,
}

/// Finds the helpers of one solution.
struct Helpers<'a> {
    project: &'a Project,
    plan: &'a Plan<'a>,
    checks: Checks,
}

impl Helpers<'_> {
    fn named(&self, text: &str) -> Result<Helper> {
        Ok(Helper { name: format!(" `{text}`"), ..self.find(text)? })
    }

    /// A solution with exactly this name wins over a program, and that over a part of an id.
    fn find(&self, text: &str) -> Result<Helper> {
        let is_plain_word = !text.contains(['.', '/', '\\', ' ']);
        let is_rust_file =
            text.ends_with(".rs") && (!text.contains(' ') || Path::new(text).is_file());
        if (is_plain_word || is_rust_file)
            && let Some(other) = self.project.named(text)?
        {
            return self.built(&other);
        }
        match Program::named(text, &Workshop::new(".".as_ref(), &self.plan.problem.cache())) {
            Ok(program) => Ok(self.outside(program)),
            Err(_) if is_plain_word => self.built(&self.project.find(text)?),
            Err(error) => Err(error),
        }
    }

    fn built(&self, other: &Problem) -> Result<Helper> {
        ensure!(
            !paths::is_same(&other.source, &self.plan.problem.source),
            "{} is the solution itself",
            other.name
        );
        let manifest =
            |problem: &Problem| problem.binary.as_ref().map(|binary| binary.manifest.clone());
        // The features that were asked for are those of the solution's package.
        let is_beside_it = manifest(other) == manifest(self.plan.problem);
        let recipe = if is_beside_it { self.plan.recipe.clone() } else { Recipe::default() };
        let built = build::helper(other, &Recipe { checks: self.checks, ..recipe })?;
        let rules = other.settings()?.rules.or(self.plan.rules.clone());
        Ok(Helper { name: String::new(), program: built.into_program(), rules })
    }

    fn outside(&self, program: Program) -> Helper {
        Helper { name: String::new(), program, rules: self.plan.rules.clone() }
    }
}

struct Generated {
    generator: Helper,
    brute: Option<Helper>,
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
        let mut command = self.generator.program.command([self.seed.to_string()]);
        command.stdin(Stdio::null());
        let who = format!("{}, with seed {},", self.generator.name, self.seed);
        let run = process::run(command, self.limits).context(self.generator.name.clone())?;
        let input = output_of(&who, run)?;
        if let Some(validator) = &self.validator
            && let Some(reason) = validator.refusal(&judging::tidied(input.as_bytes()))?
        {
            bail!("{who} made an input that the task does not allow: {reason}");
        }
        self.left = left;
        self.seed = self.seed.wrapping_add(1);
        self.seen.insert(Fingerprint::of(&input).to_string());
        Ok(Some(input))
    }

    fn answer(&mut self, input: &str) -> Result<Option<String>> {
        let Some(Helper { name, program, rules, .. }) = &self.brute else { return Ok(None) };
        let run =
            run_helper(rules, program.command([""; 0]), &Data::Text(input.into()), self.limits);
        match run.and_then(|run| output_of(name, run)) {
            Ok(answer) => Ok(Some(answer)),
            Err(error) => Err(anyhow!("{error:#}\n{}", evidence("input", input.as_bytes()))),
        }
    }

    fn smaller(&mut self, best: &str, _: bool) -> Result<Option<String>> {
        if self.more.is_none() {
            self.more = Some(Instant::now());
            self.left = MORE_INPUTS;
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
