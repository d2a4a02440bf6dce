//! What a problem's test file calls: its binary against a brute force.

use crate::header::Header;
use crate::judges::Judges;
use crate::referee::{Referee, Verdict};
use crate::{samples, text};
use anyhow::Result;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The environment variable in which `judge stress` passes a [`Hunt`], as JSON.
pub const HUNT: &str = "JUDGE_STRESS";

/// A longer stress test than the one that `cargo test` runs.
#[derive(Serialize, Deserialize)]
pub struct Hunt {
    pub seed: u64,
    pub cases: u32,
    /// Each stress test leaves a file here: a [`Finding`] or `null`.
    pub results: PathBuf,
}

/// A failing input, shrunk.
#[derive(Serialize, Deserialize)]
pub struct Finding {
    pub input: String,
    pub answer: String,
    pub verdict: Verdict,
    pub report: String,
}

/// The [`Problem`] whose binary has this name, for use in an integration test.
#[macro_export]
macro_rules! problem {
    ($id:literal) => {
        $crate::Problem {
            id: $id,
            program: env!(concat!("CARGO_BIN_EXE_", $id)),
            package: env!("CARGO_MANIFEST_DIR"),
            cache: env!("CARGO_TARGET_TMPDIR"),
        }
    };
}

/// A solution under test. Each method panics, as an assertion does, if its check fails.
pub struct Problem<'a> {
    pub id: &'a str,
    pub program: &'a str,
    pub package: &'a str,
    pub cache: &'a str,
}

impl Problem<'_> {
    /// Checks the binary against the brute force on each of `inputs`.
    #[track_caller]
    pub fn agrees_on(
        &self,
        inputs: impl IntoIterator<Item = String>,
        brute_force: impl Fn(&str) -> String,
    ) {
        let (referee, mut count) = (self.referee().unwrap(), 0);
        for input in inputs {
            if let Some(finding) = self.try_input(&referee, input, &brute_force) {
                panic!("{}: {}", finding.verdict, finding.report);
            }
            count += 1;
        }
        assert!(count > 0, "there were no inputs to try");
    }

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
        let mut runner = TestRunner::new(Config {
            cases,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            max_shrink_iters: 100_000,
            max_shrink_time: 30_000,
            ..Config::default()
        });
        let referee = self.referee().unwrap();
        let latest = std::cell::Cell::new(None);
        let result =
            runner.run(&inputs, |input| match self.try_input(&referee, input, &brute_force) {
                Some(finding) => {
                    latest.set(Some(finding));
                    Err(TestCaseError::fail("the binary and the brute force disagree"))
                }
                None => Ok(()),
            });
        // Shrinking only moves on from a failure, so the latest is the smallest.
        let finding = match (result, latest.take()) {
            (Ok(()), _) => None,
            (Err(TestError::Fail(_, input)), Some(finding)) if finding.input == input => {
                Some(finding)
            }
            (Err(error), _) => {
                panic!("the brute force or the strategy failed, seed {seed}:\n{error}")
            }
        };
        if let Some(hunt) = hunt {
            let test = std::thread::current().name().unwrap_or("stress").replace(':', "-");
            fs::write(hunt.results.join(test), serde_json::to_vec(&finding).unwrap()).unwrap();
        } else if let Some(Finding { verdict, report, .. }) = finding {
            let command = format!("cargo judge stress {} --seed {seed}", self.id);
            panic!("{verdict}: {report}`{command}` saves this input as a sample");
        }
    }

    /// Checks that one of the samples would expose a known mistake.
    #[track_caller]
    pub fn sample_catches(&self, sample: &str, wrong_version: impl Fn(&str) -> String) {
        let folder = samples::folder(self.package.as_ref(), "".as_ref(), self.id);
        let read =
            |extension| text::read_string(&folder.join(format!("{sample}.{extension}"))).unwrap();
        let (input, answer) = (read("in"), read("out"));
        let output = wrong_version(&input);
        let (verdict, _) =
            self.referee().unwrap().compare(input.as_ref(), output.as_ref(), answer.as_ref());
        assert_eq!(verdict, Verdict::Wa, "sample {sample} lets the wrong version through");
    }

    pub fn header(&self) -> Result<Header> {
        let package = Path::new(self.package);
        let file = package.join(format!("src/bin/{}.rs", self.id));
        let source =
            if file.exists() { file } else { package.join(format!("src/bin/{}/main.rs", self.id)) };
        Header::read(&source, &Judges::load(package)?)
    }

    /// The problem's referee, with five times the time: tests run unoptimised and side by side.
    pub fn referee(&self) -> Result<Referee> {
        let mut header = self.header()?;
        header.time_limit *= 5;
        Referee::new(header, self.id, self.package.as_ref(), self.cache.as_ref())
    }

    fn try_input(
        &self,
        referee: &Referee,
        input: String,
        brute_force: impl Fn(&str) -> String,
    ) -> Option<Finding> {
        let answer = brute_force(&input);
        let outcome =
            referee.judge_text(self.program.as_ref(), input.as_ref(), answer.as_ref()).unwrap();
        let (verdict, report) = (outcome.verdict, outcome.report);
        (verdict != Verdict::Ac).then_some(Finding { input, answer, verdict, report })
    }
}
