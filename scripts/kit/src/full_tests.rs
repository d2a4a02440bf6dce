//! A problem's full tests: inputs from `generators/ID.rs`, and answers from its solution.

use crate::case::{Data, TestCase};
use crate::process;
use crate::program::Program;
use crate::referee::Referee;
use crate::samples;
use crate::stress::{helper_limits, output_of};
use anyhow::{Context, Result, ensure};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, path};

/// Given a seed, prints one small input. Given a folder, writes all the inputs there.
const MAIN: &str = r#"
extern crate self as judge_kit;
fn main() {
    let argument = std::env::args_os().nth(1).unwrap();
    if let Some(seed) = argument.to_str().and_then(|seed| seed.parse().ok()) {
        return print!("{}", helper::small(&mut random::Random::new(seed)));
    }
    let mut random = random::Random::new(1);
    let edges = helper::EDGES.iter().map(|edge| edge.to_string()).collect();
    let small = (0..10).map(|_| helper::small(&mut random)).collect();
    for (kind, inputs) in [("edge", edges), ("random", small), ("largest", helper::largest(&mut random))] {
        for (number, input) in (1..).zip::<Vec<String>>(inputs) {
            std::fs::write(std::path::Path::new(&argument).join(format!("{kind}-{number}.in")), input).unwrap();
        }
    }
}"#;

pub struct Generator {
    /// Prints a small input for the seed that it is given.
    pub program: Program,
    folder: PathBuf,
}

impl Generator {
    /// Builds the package's `generators/ID.rs` in `cache`.
    pub fn of(id: &str, package: &Path, cache: &Path) -> Result<Generator> {
        let source = package.join(format!("generators/{id}.rs"));
        ensure!(source.is_file(), "full tests need {}", source.display());
        let main = format!("{MAIN}\npub mod random {{\n{}}}", include_str!("random.rs"));
        let folder = path::absolute(cache.join("full").join(id))?;
        Ok(Generator { program: Program::around(&source, &main, cache)?, folder })
    }

    /// The edge cases, the random ones and the largest. They are made again only when the
    /// generator or the `reference` solution has changed.
    pub fn full_tests(&self, reference: &Path, referee: &Referee) -> Result<Vec<TestCase>> {
        let mut hasher = DefaultHasher::new();
        (format!("{:?}", self.program), fs::read(reference)?).hash(&mut hasher);
        let folder = self.folder.join(format!("{:08x}", hasher.finish() as u32));
        if !folder.exists() {
            fs::create_dir_all(&self.folder)?;
            let scratch = tempfile::tempdir_in(&self.folder)?;
            self.write(scratch.path(), reference, referee).context("cannot make the full tests")?;
            // Another process may have been quicker, with the same files.
            fs::rename(&scratch, &folder)
                .or_else(|error| folder.exists().then_some(()).ok_or(error))?;
        }
        let mut cases = samples::list(&folder)?.cases;
        cases.sort_by_key(|case| case.name.starts_with("largest"));
        cases.iter_mut().for_each(|case| case.name.insert_str(0, "full/"));
        Ok(cases)
    }

    fn write(&self, folder: &Path, reference: &Path, referee: &Referee) -> Result<()> {
        let limits = helper_limits(referee.rules().time().max(Duration::from_secs(10)));
        let mut generator = self.program.command([folder]);
        generator.stdin(Stdio::null());
        output_of("the generator", process::run(generator, limits)?)?;
        if referee.rules().interactor.is_some() {
            return Ok(());
        }
        for input in samples::cases(folder)?.into_iter().filter_map(|case| case.input) {
            let run = referee.run(Command::new(reference), &Data::File(input.clone()), limits)?;
            let who = format!(
                "the reference solution, on {},",
                input.file_name().unwrap_or_default().display()
            );
            fs::write(input.with_extension("out"), output_of(&who, run)?)?;
        }
        Ok(())
    }
}
