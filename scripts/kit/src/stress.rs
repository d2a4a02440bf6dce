//! The stress loop: try inputs until one fails, then look for a smaller one.

use crate::case::TestCase;
use crate::check::Check;
use crate::referee::{Referee, Verdict};
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::Path;
use std::time::{Duration, Instant};

const LONGEST_SHRINK: Duration = Duration::from_secs(30);

/// How far a search has got.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    pub passed: u64,
    /// The smallest failure so far.
    pub finding: Option<Finding>,
    pub warnings: BTreeSet<String>,
}

/// An input that fails.
#[derive(Clone, Serialize, Deserialize)]
pub struct Finding {
    pub input: String,
    /// The brute force's, if there is one.
    pub answer: Option<String>,
    pub verdict: Verdict,
    pub report: String,
    /// It is shorter than the first input that failed.
    pub is_shrunk: bool,
}

/// A source of inputs, and of their answers.
pub trait Inputs {
    /// `None` when there are no more to try.
    fn fresh(&mut self) -> Result<Option<String>>;
    /// A candidate to replace `best`, given whether the last input failed. `None` ends the search.
    fn smaller(&mut self, best: &str, last_failed: bool) -> Result<Option<String>>;
    /// `None` if nothing knows the answer.
    fn answer(&mut self, input: &str) -> Result<Option<String>>;
}

/// Looks for the smallest input that `program` fails on. `watch` sees each step.
pub fn search(
    referee: &Referee,
    program: &Path,
    inputs: &mut dyn Inputs,
    watch: &mut dyn FnMut(&Progress),
) -> Result<Progress> {
    let mut search = Search { referee, program, inputs, progress: Progress::default() };
    while let Some(input) = search.inputs.fresh()? {
        search.progress.finding = search.attempt(input)?;
        if let Some(first) = search.progress.finding.clone() {
            watch(&search.progress);
            // The failure stands, whatever goes wrong on other inputs.
            if let Err(error) = search.shrink(first, watch) {
                let warning = format!("the search for a smaller input ended early: {error:#}");
                search.progress.warnings.insert(warning);
            }
            break;
        }
        search.progress.passed += 1;
        watch(&search.progress);
    }
    watch(&search.progress);
    Ok(search.progress)
}

struct Search<'a> {
    referee: &'a Referee,
    program: &'a Path,
    inputs: &'a mut dyn Inputs,
    progress: Progress,
}

impl Search<'_> {
    /// `None` if the program passes.
    fn attempt(&mut self, input: String) -> Result<Option<Finding>> {
        let answer = self.inputs.answer(&input)?;
        let mut case = TestCase::of_text("stress", &input, answer.as_ref());
        if answer.is_none() && self.referee.rules().needs_answer() {
            case.check = Some(Check::Any);
        }
        let trial = self.referee.trial(self.program, &case);
        self.progress.warnings.extend(trial.warning.map(String::from));
        self.progress.warnings.extend(trial.remarks.into_iter().map(String::from));
        let verdict = match trial.outcome.verdict {
            Verdict::Ac => return Ok(None),
            // The checker needs an answer and there is no brute force, so nothing can be judged.
            Verdict::Ran => Verdict::Fail,
            other => other,
        };
        let report = trial.outcome.report;
        Ok(Some(Finding { input, answer, verdict, report, is_shrunk: false }))
    }

    fn shrink(&mut self, mut best: Finding, watch: &mut dyn FnMut(&Progress)) -> Result<()> {
        let (started, first_length) = (Instant::now(), best.input.len());
        let mut last_failed = true;
        while best.verdict.is_wrong() && started.elapsed() < LONGEST_SHRINK {
            let Some(input) = self.inputs.smaller(&best.input, last_failed)? else { break };
            let finding = self.attempt(input)?.filter(|finding| finding.verdict.is_wrong());
            last_failed = finding.is_some();
            if let Some(finding) = finding {
                best = Finding { is_shrunk: finding.input.len() < first_length, ..finding };
                self.progress.finding = Some(best.clone());
                watch(&self.progress);
            }
        }
        Ok(())
    }
}
