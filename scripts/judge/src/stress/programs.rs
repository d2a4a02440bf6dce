//! A stress test whose inputs and answers come from programs.

use super::count::Count;
use super::hunted::{AGREES, Hunted};
use crate::build::{self, Executable, Recipe};
use crate::find::{Plan, Problem, Project};
use crate::{cli, paths, practice, report};
use anyhow::{Context, Result, bail, ensure};
use judge_kit::case::Data;
use judge_kit::fingerprint::Fingerprint;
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
    let recipe = Recipe::new(Default::default(), &options.features);
    let helpers = Helpers { project, problem, rules: &plan.rules, recipe: &recipe };
    let generator = match (&options.generator, &problem.lesson) {
        (Some(text), _) => helpers.named(text).context("the generator")?,
        (None, lesson) => {
            let lesson = lesson.as_deref().unwrap_or(problem);
            helpers.outside(Generator::of(&lesson.id, &lesson.folder, &lesson.cache())?.program)?
        }
    };
    let brute = match (&options.brute, &problem.lesson) {
        (Some(text), _) => Some(helpers.named(text).context("the brute force")?),
        (None, Some(lesson)) if plan.rules.interactor.is_none() => Some(helpers.built(lesson)?),
        (None, _) => None,
    };
    let mut plan = plan.clone();
    let is_blind = brute.is_none() && plan.rules.needs_answer();
    if is_blind {
        plan.rules.check = Some(Check::Any);
    }
    let referee = problem.referee(&plan)?;
    let program = match build::one(problem, &plan.rules, &recipe) {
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
        generator: generator.program.clone(),
        count: Count::start(options.cases, seed),
        drawn: 0,
        first_failure: None,
        validator: practice::validator(problem)?,
        limits,
        seed,
        left: options.cases,
        more: None,
        seen: HashSet::new(),
    };
    let answer_to = |input: &str| {
        let Some(brute) = &brute else { return Ok(None) };
        let run =
            brute.streams.run(brute.program.command([""; 0]), &Data::Text(input.into()), limits);
        let answer = run.and_then(|run| output_of(&label("the brute force", &options.brute), run));
        answer.map(Some).map_err(|error| {
            anyhow::anyhow!("{error:#}\n{}", excerpt("input", input.as_bytes(), 12))
        })
    };
    Ok(match stress::search(&referee, program.path(), &mut inputs, answer_to)? {
        Some(finding) => {
            let is_shrunk = inputs.first_failure.is_some_and(|length| finding.input.len() < length);
            Hunted::Found { finding, has_answer: brute.is_some(), is_shrunk }
        }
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

/// A generator or a brute force.
struct Helper {
    program: Program,
    /// Knows which files it reads and writes.
    streams: Referee,
    /// The file that `program` names, if the tool built it.
    _built: Option<Executable>,
}

/// Finds the helpers of one solution.
struct Helpers<'a> {
    project: &'a Project,
    problem: &'a Problem,
    rules: &'a Rules,
    recipe: &'a Recipe,
}

impl Helpers<'_> {
    /// A solution with exactly this name wins over a program, and that over a part of an id.
    fn named(&self, text: &str) -> Result<Helper> {
        let is_plain_word = !text.contains(['.', '/', '\\', ' ']);
        let is_rust_file =
            text.ends_with(".rs") && (!text.contains(' ') || std::path::Path::new(text).is_file());
        if (is_plain_word || is_rust_file)
            && let Some(other) = self.project.named(text)?
        {
            return self.built(&other);
        }
        match Program::named(text, ".".as_ref(), &self.problem.cache()) {
            Ok(program) => self.outside(program),
            Err(_) if is_plain_word => self.built(&self.project.find(text)?),
            Err(error) => Err(error),
        }
    }

    fn built(&self, other: &Problem) -> Result<Helper> {
        ensure!(
            !paths::is_same(&other.source, &self.problem.source),
            "{} is the solution itself",
            other.name
        );
        let manifest =
            |problem: &Problem| problem.binary.as_ref().map(|binary| binary.manifest.clone());
        // The features that were asked for are those of the solution's package.
        let is_beside_it = manifest(other) == manifest(self.problem);
        let built = build::helper(
            other,
            &if is_beside_it { self.recipe.clone() } else { Recipe::default() },
        )?;
        let streams = self.streams(other.settings()?.rules.or(self.rules.clone()))?;
        Ok(Helper { program: Program::at(built.path()), streams, _built: Some(built) })
    }

    /// It runs as the solution does: in a folder of its own, if the problem has named files.
    fn outside(&self, program: Program) -> Result<Helper> {
        Ok(Helper { program, streams: self.streams(self.rules.clone())?, _built: None })
    }

    fn streams(&self, mut rules: Rules) -> Result<Referee> {
        rules.check = None;
        rules.interactor = None;
        Referee::with_rules(rules, &self.problem.id, &self.problem.folder, &self.problem.cache())
    }
}

struct Generated {
    name: String,
    generator: Program,
    /// For an attempt, what holds each input to the task.
    validator: Option<Validator>,
    limits: Limits,
    seed: u64,
    left: u32,
    drawn: u64,
    count: Count,
    /// The length of the first input that failed.
    first_failure: Option<usize>,
    /// When the search for a shorter input began.
    more: Option<Instant>,
    seen: HashSet<String>,
}

impl Inputs for Generated {
    fn fresh(&mut self) -> Result<Option<String>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        if self.more.is_none() {
            self.count.set(self.drawn);
            self.drawn += 1;
        }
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
        self.left = left;
        self.seed = self.seed.wrapping_add(1);
        self.seen.insert(Fingerprint::of(&input).to_string());
        Ok(Some(input))
    }

    fn smaller(&mut self, best: &str, _: bool) -> Result<Option<String>> {
        if self.more.is_none() {
            self.first_failure = Some(best.len());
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
