//! A test file's stress test: inputs from a proptest strategy, and answers from a closure.

use super::{Method, Problem};
use crate::helper_run::helper_limits;
use crate::hunt::{self, Hunt};
use crate::printable::evidence;
use crate::stress::{self, Finding, Inputs, Progress};
use anyhow::{Context, Result, anyhow};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, Reason, RngSeed, TestRunner};
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, fs, process, thread};

/// A random input, with the ways to shrink it.
type Tree<'a> = Box<dyn ValueTree<Value = String> + 'a>;
type Draw<'a> = &'a dyn Fn(&mut TestRunner) -> Result<Tree<'a>, Reason>;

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
        self.stress_with(&|runner| Ok(Box::new(inputs.new_tree(runner)?)), &brute_force);
    }

    #[track_caller]
    fn stress_with<'a>(&self, draw: Draw<'a>, brute_force: Method<'a>) {
        if let Ok(hunt) = env::var(hunt::VARIABLE) {
            let hunt = serde_json::from_str(&hunt).expect("judge-kit is as new as `judge`");
            return self.hunt(hunt, draw, brute_force);
        }
        let mut inputs = Shrinking::new(draw, brute_force, SEED, CASES);
        let (referee, program) = (self.referee().unwrap(), self.program.as_ref());
        let searched = stress::search(&referee, program, &mut inputs, &mut |_| {});
        if let Some(Finding { verdict, report, .. }) = expect_sound(searched, SEED).finding {
            let command = format!("cargo judge stress {} --seed {SEED}", self.id);
            panic!("{verdict}: {report}`{command}` saves this input as a sample");
        }
    }

    /// Does as `judge stress` asks. A finding is no failure of the test, since the tool reports it.
    fn hunt<'a>(&self, hunt: Hunt, draw: Draw<'a>, brute_force: Method<'a>) {
        let mut inputs = Shrinking::new(draw, brute_force, hunt.seed, hunt.cases);
        inputs.patience = Some(helper_limits(hunt.rules.time()).time);
        let referee = self.referee_under(hunt.rules).unwrap().with_checks(hunt.checks);
        let (_, reply) = tempfile::NamedTempFile::new_in(hunt.replies).unwrap().keep().unwrap();
        let mut write = |progress: &Progress| {
            fs::write(&reply, serde_json::to_string(progress).unwrap()).unwrap();
        };
        expect_sound(stress::search(&referee, &hunt.program, &mut inputs, &mut write), hunt.seed);
    }
}

/// What `cargo test` tries.
const SEED: u64 = 1;
const CASES: u32 = 48;

fn expect_sound(searched: Result<Progress>, seed: u64) -> Progress {
    match searched {
        Ok(progress) => progress,
        Err(error) => panic!("the brute force or the strategy failed, seed {seed}:\n{error:#}"),
    }
}

struct Shrinking<'a> {
    draw: Draw<'a>,
    brute_force: Method<'a>,
    runner: TestRunner,
    tree: Option<Tree<'a>>,
    left: u32,
    /// How long the test's own code may take, if that is watched.
    patience: Option<Duration>,
}

impl<'a> Shrinking<'a> {
    fn new(draw: Draw<'a>, brute_force: Method<'a>, seed: u64, cases: u32) -> Self {
        let runner =
            TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        Shrinking { draw, brute_force, runner, tree: None, left: cases, patience: None }
    }
}

impl Inputs for Shrinking<'_> {
    fn answer(&mut self, input: &str) -> Result<Option<String>> {
        let who = format!("the brute force, on this {}", evidence("input", input.as_bytes()));
        guarded(&who, self.patience, || Some((self.brute_force)(input)))
    }

    fn fresh(&mut self) -> Result<Option<String>> {
        let Some(left) = self.left.checked_sub(1) else { return Ok(None) };
        self.left = left;
        guarded("the strategy", self.patience, || {
            // The count of rejected values starts again for each input.
            let mut runner =
                TestRunner::new_with_rng(self.runner.config().clone(), self.runner.new_rng());
            let tree = (self.draw)(&mut runner).map_err(|reason| anyhow!("{reason}"))?;
            Ok(Some(self.tree.insert(tree).current()))
        })?
    }

    fn smaller(&mut self, _: &str, last_failed: bool) -> Result<Option<String>> {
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
