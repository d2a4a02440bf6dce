//! The stress loop: try inputs until one fails, then look for a smaller one.

use crate::case::TestCase;
use crate::process::{Ending, Limits, Run};
use crate::referee::{Referee, Verdict};
use crate::text::excerpt;
use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const LONGEST_SHRINK: Duration = Duration::from_secs(30);

/// The environment variable in which `judge stress` passes a [`Hunt`], as JSON.
pub const HUNT: &str = "JUDGE_STRESS";

/// The environment variable in which it passes the path of its own copy of the solution.
pub const HUNTED_PROGRAM: &str = "JUDGE_STRESS_PROGRAM";

/// A longer stress test than the one that `cargo test` runs.
#[derive(Serialize, Deserialize)]
pub struct Hunt {
    pub seed: u64,
    pub cases: u32,
    /// Each stress test leaves a file here: a [`Finding`] or `null`.
    pub results: PathBuf,
}

/// The environment variable in which it names a folder for [`Notes`].
pub const NOTES: &str = "JUDGE_STRESS_NOTES";

/// How far one test of a [`Hunt`] has got. Each test keeps a file of these up to date.
#[derive(Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notes {
    pub passed: u64,
    /// The input that failed, before any shrinking.
    pub first_failure: Option<String>,
}

impl Notes {
    /// A file that is being written just now is left out.
    pub fn all_in(folder: &Path) -> Vec<Notes> {
        let files = folder.read_dir().into_iter().flatten().flatten();
        files
            .filter_map(|file| serde_json::from_slice(&std::fs::read(file.path()).ok()?).ok())
            .collect()
    }
}

/// A failing input: the smallest that was found.
#[derive(Serialize, Deserialize)]
pub struct Finding {
    pub input: String,
    pub answer: String,
    pub verdict: Verdict,
    pub report: String,
}

/// A source of inputs.
pub trait Inputs {
    /// `None` when there are no more to try.
    fn fresh(&mut self) -> Result<Option<String>>;

    /// A candidate to replace `best`, given whether the last input failed. `None` ends the search.
    fn smaller(&mut self, best: &str, last_failed: bool) -> Result<Option<String>>;
}

/// The smallest failure of `program` that was found. `answer_to` gives `None` if nothing knows.
pub fn search(
    referee: &Referee,
    program: &Path,
    inputs: &mut dyn Inputs,
    mut answer_to: impl FnMut(&str) -> Result<Option<String>>,
) -> Result<Option<Finding>> {
    let mut attempt = |input: String| {
        let answer = answer_to(&input)?;
        let outcome =
            referee.trial(program, &TestCase::of_text("stress", &input, answer.as_ref())).outcome;
        let (answer, verdict, report) =
            (answer.unwrap_or_default(), outcome.verdict, outcome.report);
        anyhow::Ok((verdict != Verdict::Ac).then_some(Finding { input, answer, verdict, report }))
    };
    let mut best = loop {
        let Some(input) = inputs.fresh()? else { return Ok(None) };
        if let Some(finding) = attempt(input)? {
            break finding;
        }
    };
    let (started, mut last_failed) = (Instant::now(), true);
    while best.verdict.is_wrong() && started.elapsed() < LONGEST_SHRINK {
        let Some(input) = inputs.smaller(&best.input, last_failed)? else { break };
        let finding = attempt(input)?;
        last_failed = finding.is_some();
        best = finding.unwrap_or(best);
    }
    Ok(Some(best))
}

/// The limits past which a generator or a brute force counts as stuck.
pub fn helper_limits(time_limit: Duration) -> Limits {
    let time = (5 * time_limit).max(Duration::from_secs(10));
    Limits { time, memory_mb: 4096, output_bytes: 256 << 20 }
}

/// What a generator or a brute force printed. An error names it as `who`.
pub fn output_of(who: &str, run: Run) -> Result<String> {
    let said =
        if run.errors.is_empty() { String::new() } else { excerpt("\nstderr", &run.errors, 20) };
    match run.ending {
        Ending::Exited(status) if status.success() => {
            Ok(String::from_utf8_lossy(&run.output).into())
        }
        Ending::Exited(status) => bail!("{who} crashed, {status}{said}"),
        Ending::TimeLimit => {
            bail!("{who} is stuck: it was still running after {:.0?}{said}", run.usage.time)
        }
        Ending::MemoryLimit => bail!("{who} went past 4 GB of memory{said}"),
        Ending::OutputLimit => bail!("{who} printed more than 256 MB{said}"),
    }
}
