//! Measures the full tests: how many slightly changed reference solutions do they catch?

mod mutation;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use itertools::Itertools;
use judge_kit::full_tests::Generator;
use judge_kit::judges::Judges;
use judge_kit::program;
use judge_kit::referee::{Referee, Verdict};
use judge_kit::settings::Settings;
use mutation::Mutations;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A solution with too few operators for this many mutants has its names changed too.
const FEWEST: usize = 10;

/// Runs mutants of each lesson's solution on its full tests, and prints those that pass.
#[derive(Parser)]
struct Options {
    /// The lessons to try [default: all]
    ids: Vec<String>,
    /// How many mutants of each to try, where so many compile
    #[arg(long, default_value = "20")]
    mutants: usize,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize()?;
    let (judges, package) = (Judges::load(&root)?, root.join("problems"));
    let workshop = Workshop::new(&root)?;
    let (mut all_tried, mut all_caught) = (0, 0);
    let files: Vec<_> = fs::read_dir(package.join("src/bin"))?.try_collect()?;
    for file in files.iter().map(|entry| entry.path()).filter(|file| file.is_file()).sorted() {
        let id = file.file_stem().context("a source has a name")?.to_string_lossy().into_owned();
        let settings = Settings::read(&file, &judges)?;
        if settings.lesson.is_none() || !(options.ids.is_empty() || options.ids.contains(&id)) {
            continue;
        }
        let source = fs::read_to_string(&file)?;
        let reference = workshop.build(&source)?.with_context(|| format!("{id} does not build"))?;
        let referee =
            Referee::new(settings.rules, &id, &program::Workshop::new(&package, &workshop.0))?;
        let cases = Generator::of(&id, &package, &workshop.0)?.full_tests(&reference, &referee)?;
        let passes = |program: &Path| {
            cases.iter().all(|case| referee.trial(program, case).outcome.verdict == Verdict::Ac)
        };
        ensure!(passes(&reference), "{id} itself fails its full tests");

        let Mutations { mut of_operators, mut of_names, .. } = mutation::all(&source)?;
        fastrand::Rng::with_seed(1).shuffle(&mut of_operators);
        fastrand::Rng::with_seed(1).shuffle(&mut of_names);
        let (mut tried, mut caught) = (0, 0);
        while tried < options.mutants {
            let mutation = match of_operators.pop() {
                None if tried < FEWEST => of_names.pop(),
                next => next,
            };
            let Some(mutation) = mutation else { break };
            let mutant = mutation.apply(&source);
            let Some(program) = workshop.build(&mutant)? else { continue };
            tried += 1;
            if passes(&program) {
                let line = mutant.lines().nth(mutation.line - 1).unwrap_or_default().trim();
                let (old, new) = (&source[mutation.bytes], mutation.replacement);
                println!("    line {}, {new} for {old}: {line}", mutation.line);
            } else {
                caught += 1;
            }
        }
        println!("{id}: {caught} of {tried} caught");
        all_tried += tried;
        all_caught += caught;
    }
    println!("in all: {all_caught} of {all_tried} caught");
    Ok(())
}

/// A package under `target`, in which one program at a time is built.
struct Workshop(PathBuf);

impl Workshop {
    fn new(root: &Path) -> Result<Workshop> {
        let folder = root.join("target/mutants");
        fs::create_dir_all(folder.join("src"))?;
        fs::write(folder.join("Cargo.toml"), include_str!("manifest.toml"))?;
        Ok(Workshop(folder))
    }

    /// The program, if `source` compiles.
    fn build(&self, source: &str) -> Result<Option<PathBuf>> {
        fs::write(self.0.join("src/main.rs"), source)?;
        let mut cargo = Command::new("cargo");
        cargo.args(["build", "--release", "--target-dir=built"]).current_dir(&self.0);
        let program = self.0.join(format!("built/release/mutant{}", env::consts::EXE_SUFFIX));
        Ok(if cargo.output()?.status.success() { Some(program) } else { None })
    }
}
