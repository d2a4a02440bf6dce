//! A problem's full tests: inputs from `generators/ID.rs`, and answers from its solution.

use crate::cache::Cache;
use crate::case::{Data, TestCase};
use crate::fingerprint::Fingerprint;
use crate::helper_run::{helper_limits, output_of};
use crate::process::{self, Limits};
use crate::program::{Program, Workshop};
use crate::referee::{Referee, run_helper};
use crate::samples;
use crate::validator::Validator;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

/// What the name of every full test starts with.
const PREFIX: &str = "full/";
/// The reference solution may be a slow build, so it gets at least five times this.
const LEAST_TIME: Duration = Duration::from_secs(10);

pub fn is_full(case: &TestCase) -> bool {
    case.name.starts_with(PREFIX)
}

/// Tells an edge case or a small one from the largest, and from any case that is no full test.
pub fn is_small(case: &TestCase) -> bool {
    case.name.strip_prefix(PREFIX).is_some_and(|name| !name.starts_with("largest"))
}

pub struct Generator {
    /// Prints a small input for the seed that it is given.
    pub program: Program,
    validator: Option<Validator>,
    cache: Cache,
}

impl Generator {
    /// Builds the package's `generators/ID.rs` in `cache`, and its validator if it has one.
    pub fn of(id: &str, package: &Path, cache: &Path) -> Result<Generator> {
        Ok(Generator {
            program: build_generator(id, package, cache)?,
            validator: Validator::of(id, package, cache)?,
            cache: Cache::at(&cache.join("full").join(id))?,
        })
    }

    /// The edge cases and the small ones, shortest first, and then the largest. Each has passed the
    /// validator. They are made again only when the generator, the validator or the `reference`
    /// solution has changed.
    pub fn full_tests(&self, reference: &Path, referee: &Referee) -> Result<Vec<TestCase>> {
        let validator = self.validator.as_ref().map(|validator| validator.program.fingerprint());
        let key = Fingerprint::of_file(reference)?
            .and(self.program.fingerprint())
            .and(validator.unwrap_or_default());
        let folder = self.cache.find_or_make(&key, |folder| self.write(folder, reference, referee));
        listed(&folder.context("cannot make the full tests")?)
    }

    fn write(&self, folder: &Path, reference: &Path, referee: &Referee) -> Result<()> {
        let cases = generate(self.program.command([folder]), folder)?;
        let limits = helper_limits(referee.rules().time().max(LEAST_TIME));
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let mut workers = Vec::new();
            for first in 0..cores {
                let mut share = cases.iter().skip(first).step_by(cores);
                workers.push(scope.spawn(move || {
                    share.try_for_each(|case| self.complete(case, reference, referee, limits))
                }));
            }
            workers.into_iter().try_for_each(|worker| worker.join().expect("it does not panic"))
        })
    }

    /// Validates a case's input, and writes its answer.
    fn complete(
        &self,
        case: &TestCase,
        reference: &Path,
        referee: &Referee,
        limits: Limits,
    ) -> Result<()> {
        let (Some(input), Some(answer_file)) = (&case.input, &case.answer_file) else {
            bail!("{} has no input", case.name);
        };
        if let Some(validator) = &self.validator
            && let Some(reason) = validator.refusal(&input.read()?)?
        {
            bail!("the generator made {}, which the validator refuses: {reason}", case.name);
        }
        if referee.rules().interactor.is_none() {
            let run = run_helper(referee.rules(), Command::new(reference), input, limits)?;
            let who = format!("the reference solution, on {},", case.name);
            fs::write(answer_file, output_of(&who, run)?)?;
        }
        Ok(())
    }
}

/// The edge cases and the small ones, without their answers, written to `folder`. This spares
/// building the validator, and making the largest inputs.
pub(crate) fn small_inputs(
    id: &str,
    package: &Path,
    cache: &Path,
    folder: &Path,
) -> Result<Vec<TestCase>> {
    let mut generator = build_generator(id, package, cache)?.command([folder]);
    generator.arg("small");
    generate(generator, folder)
}

fn build_generator(id: &str, package: &Path, cache: &Path) -> Result<Program> {
    let source = package.join("generators").join(format!("{id}.rs"));
    ensure!(source.is_file(), "full tests need {}", source.display());
    let (main, random) = (include_str!("main.txt"), include_str!("../random.rs"));
    let main = format!("{main}\npub mod random {{\n{random}}}");
    Workshop::new(package, cache).rust(&source, Some(&main))
}

/// Runs a generator that has been told to write its inputs to `folder`.
fn generate(mut generator: Command, folder: &Path) -> Result<Vec<TestCase>> {
    generator.stdin(Stdio::null());
    output_of("the generator", process::run(generator, helper_limits(LEAST_TIME))?)?;
    listed(folder)
}

fn listed(folder: &Path) -> Result<Vec<TestCase>> {
    let mut cases = samples::list(folder)?.cases;
    for case in &mut cases {
        case.name.insert_str(0, PREFIX);
    }
    cases.sort_by_cached_key(|case| (!is_small(case), case.input.as_ref().map(Data::size)));
    Ok(cases)
}
