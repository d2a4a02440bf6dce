//! A test file's stress test: inputs from a proptest strategy, and answers from a closure.

use super::Problem;
use crate::search::{self, Finding, HUNT, HUNTED_PROGRAM, Hunt, Inputs, NOTES, Notes};
use crate::text::excerpt;
use anyhow::{Context, Result, anyhow};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, process, thread};

impl Problem<'_> {
    /// Checks the binary against the brute force on random inputs, and shrinks a failure.
    ///
    /// `cargo test` tries 48 from a fixed seed. `judge stress` runs the tests that have `stress`
    /// in their name for longer.
    #[track_caller]
    pub fn stress(
        &self,
        inputs: impl Strategy<Value = String>,
        brute_force: impl Fn(&str) -> String,
    ) {
        let hunt: Option<Hunt> =
            env::var(HUNT).ok().map(|hunt| serde_json::from_str(&hunt).unwrap());
        let (seed, cases) = hunt.as_ref().map_or((1, 48), |hunt| (hunt.seed, hunt.cases));
        let referee = self.referee().unwrap();
        let patience =
            hunt.is_some().then(|| search::helper_limits(referee.rules().time() / 5).time);
        let runner =
            TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        let notes_file = env::var_os(NOTES)
            .map(|folder| tempfile::NamedTempFile::new_in(folder).unwrap().keep().unwrap().1);
        let notes = Notes::default();
        let mut inputs = Shrinking {
            strategy: inputs,
            runner,
            tree: None,
            left: cases,
            patience,
            notes,
            notes_file,
        };
        let answer_to = |input: &str| {
            let who =
                format!("the brute force, on this {}", excerpt("input", input.as_bytes(), 12));
            guarded(&who, patience, || Some(brute_force(input)))
        };
        let program = env::var_os(HUNTED_PROGRAM).unwrap_or(self.program.into());
        let finding = match search::search(&referee, program.as_ref(), &mut inputs, answer_to) {
            Ok(finding) => finding,
            Err(error) => panic!("the brute force or the strategy failed, seed {seed}:\n{error:#}"),
        };
        if let Some(hunt) = hunt {
            // A file for each call, since one test may make several.
            let (file, _) = tempfile::NamedTempFile::new_in(hunt.results).unwrap().keep().unwrap();
            serde_json::to_writer(file, &finding).unwrap();
        } else if let Some(Finding { verdict, report, .. }) = finding {
            let command = format!("cargo judge stress {} --seed {seed}", self.id);
            panic!("{verdict}: {report}`{command}` saves this input as a sample");
        }
    }
}

struct Shrinking<S: Strategy> {
    strategy: S,
    runner: TestRunner,
    tree: Option<S::Tree>,
    left: u32,
    patience: Option<Duration>,
    notes: Notes,
    notes_file: Option<PathBuf>,
}

impl<S: Strategy> Shrinking<S> {
    fn write_notes(&self) -> Result<()> {
        let Some(file) = &self.notes_file else { return Ok(()) };
        Ok(fs::write(file, serde_json::to_string(&self.notes)?)?)
    }
}

impl<S: Strategy<Value = String>> Inputs for Shrinking<S> {
    fn fresh(&mut self) -> Result<Option<String>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        self.write_notes()?;
        self.notes.passed += 1;
        guarded("the strategy", self.patience, || {
            // The count of rejected values starts again for each input.
            let mut runner =
                TestRunner::new_with_rng(self.runner.config().clone(), self.runner.new_rng());
            let tree = self.strategy.new_tree(&mut runner).map_err(|reason| anyhow!("{reason}"))?;
            Ok(Some(self.tree.insert(tree).current()))
        })?
    }

    fn smaller(&mut self, best: &str, last_failed: bool) -> Result<Option<String>> {
        if self.notes.first_failure.is_none() {
            self.notes.first_failure = Some(best.into());
            self.write_notes()?;
        }
        let tree = self.tree.as_mut().context("there is no input to shrink")?;
        guarded("the strategy", self.patience, || {
            let has_moved = if last_failed { tree.simplify() } else { tree.complicate() };
            has_moved.then(|| tree.current())
        })
    }
}

/// Runs the test's own code. A panic becomes an error. A thread cannot be stopped, so code that
/// outlasts `patience` ends the process.
fn guarded<T>(who: &str, patience: Option<Duration>, work: impl FnOnce() -> T) -> Result<T> {
    thread::scope(|scope| {
        let (_working, done) = mpsc::channel::<()>();
        if let Some(patience) = patience {
            scope.spawn(move || {
                if done.recv_timeout(patience) == Err(RecvTimeoutError::Timeout) {
                    // Past the test harness, which would keep `eprintln!` to itself.
                    let _ = writeln!(io::stderr(), "stuck for {patience:.0?}: {who}");
                    process::exit(2);
                }
            });
        }
        catch_unwind(AssertUnwindSafe(work)).map_err(|_| anyhow!("a panic in {who}"))
    })
}
