//! Measures the full tests: how many slightly changed reference solutions do they catch?

mod constants;
mod integers;
mod mutant;
mod operators;
mod tokens;
mod workshop;

use anyhow::{Context, Result, bail};
use clap::{Parser, ValueEnum};
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::full_tests::{Generator, is_small};
use judge_kit::judges::Judges;
use judge_kit::program;
use judge_kit::referee::{Referee, Verdict};
use judge_kit::settings::Settings;
use mutant::{Mutant, Series};
use operators::Mutations;
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use workshop::Workshop;

/// A solution with too few operators for this many mutants has its names changed too.
const FEWEST: usize = 10;

/// Runs mutants of each lesson's solution on its full tests, and prints those that pass.
#[derive(Parser)]
struct Options {
    /// The lessons to try [default: all]
    ids: Vec<String>,
    /// The kinds of mutant to try
    #[arg(long, value_delimiter = ',', default_value = "operators,types,constants")]
    kinds: Vec<Kind>,
    /// How many mutants of each solution's operators to try, where so many compile
    #[arg(long, default_value = "20")]
    mutants: usize,
    /// Print the mutants that are caught too, each with its verdict and case
    #[arg(long)]
    caught: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    /// An operator, a number or a word for its neighbour
    Operators,
    /// A narrower number type
    Types,
    /// A smaller depth, size or infinity
    Constants,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let (judges, package) = (Judges::load(&root)?, root.join("problems"));
    let mut workshop = Workshop::new(&root)?;
    let (mut all_tried, mut all_caught) = (0, 0);
    let files: Vec<_> = fs::read_dir(package.join("src/bin"))?.try_collect()?;
    for file in files.iter().map(|entry| entry.path()).filter(|file| file.is_file()).sorted() {
        let id = file.file_stem().context("a source has a name")?.to_string_lossy().into_owned();
        let settings = Settings::read(&file, &judges)?;
        if settings.lesson.is_none() || !(options.ids.is_empty() || options.ids.contains(&id)) {
            continue;
        }
        let source = fs::read_to_string(&file)?;
        let reference =
            workshop.build(&source, &None)?.with_context(|| format!("{id} does not build"))?;
        let cache = &workshop.folder;
        let referee = Referee::new(settings.rules, &id, &program::Workshop::new(&package, cache))?;
        let cases = Generator::of(&id, &package, cache)?.full_tests(&reference, &referee)?;
        let mut lesson = Lesson {
            options: &options,
            workshop: &mut workshop,
            referee,
            cases,
            tried: 0,
            caught: 0,
        };
        if let Some(failure) = lesson.first_failure(&reference) {
            bail!("{id} itself gets {failure}");
        }

        if options.kinds.contains(&Kind::Operators) {
            lesson.try_operators(&source)?;
        }
        // A type or a constant that is too small shows on the largest cases.
        lesson.cases.sort_by_key(is_small);
        if options.kinds.contains(&Kind::Types) {
            lesson.try_series(integers::all(&source)?)?;
        }
        if options.kinds.contains(&Kind::Constants) {
            lesson.try_series(constants::all(&source)?)?;
        }
        println!("{id}: {} of {} caught", lesson.caught, lesson.tried);
        all_tried += lesson.tried;
        all_caught += lesson.caught;
    }
    println!("in all: {all_caught} of {all_tried} caught");
    Ok(())
}

/// One lesson's full tests, and their score so far.
struct Lesson<'a> {
    options: &'a Options,
    workshop: &'a mut Workshop,
    referee: Referee,
    cases: Vec<TestCase>,
    tried: usize,
    caught: usize,
}

#[derive(PartialEq)]
enum Fate {
    DoesNotCompile,
    Caught,
    Survives,
}

impl Lesson<'_> {
    fn try_operators(&mut self, source: &str) -> Result<()> {
        let Mutations { mut of_operators, mut of_names, .. } = operators::all(source)?;
        fastrand::Rng::with_seed(1).shuffle(&mut of_operators);
        fastrand::Rng::with_seed(1).shuffle(&mut of_names);
        while self.tried < self.options.mutants {
            let mutation = match of_operators.pop() {
                None if self.tried < FEWEST => of_names.pop(),
                next => next,
            };
            let Some(mutation) = mutation else { break };
            self.try_mutant(&mutation.apply(source))?;
        }
        Ok(())
    }

    /// Follows each series up to its first survivor. If that is right, so are the larger ones.
    fn try_series(&mut self, all: Vec<Series>) -> Result<()> {
        // A type that only one function names gives the same series for it and for the file.
        let mut seen = HashSet::new();
        for series in all {
            let Some(first) = series.first() else { continue };
            if !seen.insert((first.source.clone(), first.library.clone())) {
                continue;
            }
            for mutant in &series {
                if self.try_mutant(mutant)? == Fate::Survives {
                    break;
                }
            }
        }
        Ok(())
    }

    fn try_mutant(&mut self, mutant: &Mutant) -> Result<Fate> {
        let Some(program) = self.workshop.build(&mutant.source, &mutant.library)? else {
            return Ok(Fate::DoesNotCompile);
        };
        self.tried += 1;
        let Some(failure) = self.first_failure(&program) else {
            println!("    {}", mutant.change);
            return Ok(Fate::Survives);
        };
        self.caught += 1;
        if self.options.caught {
            println!("    ({failure}) {}", mutant.change);
        }
        Ok(Fate::Caught)
    }

    fn first_failure(&self, program: &Path) -> Option<String> {
        for case in &self.cases {
            let verdict = self.referee.trial(program, case).outcome.verdict;
            if verdict != Verdict::Ac {
                return Some(format!("{verdict} on {}", case.name));
            }
        }
        None
    }
}
