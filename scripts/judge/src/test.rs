//! `judge test`.

use crate::workspace::{Solution, Workspace};
use crate::{Status, cli, report};
use anstream::println;
use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget};
use itertools::Itertools;
use judge_kit::compare::Comparison;
use judge_kit::referee::{Outcome, Referee, Verdict};
use judge_kit::samples::{self, Case};
use std::time::Duration;

/// Failures of one problem after this many get only their line.
const REPORTS: usize = 5;

pub fn test(workspace: &Workspace, options: &cli::Test) -> Result<Status> {
    let solutions = workspace.select(&options.ids)?;
    ensure!(options.dir.is_none() || solutions.len() == 1, "--dir needs exactly one problem");
    let programs = workspace.build(&solutions, options.overflow_checks)?;
    let plans = solutions
        .iter()
        .map(|solution| (&solution.id, plan(workspace, solution, options)))
        .collect_vec();

    let planned = plans.iter().flat_map(|(id, plan)| {
        plan.iter().flat_map(|(_, cases)| cases).map(move |case| (id, case))
    });
    let widths = planned.map(|(id, case)| id.len() + 1 + case.name.chars().count()).collect_vec();
    let mut printer = Printer {
        json: options.json,
        width: widths.iter().copied().max().unwrap_or(0).min(60),
        progress: ProgressBar::with_draw_target(
            Some(widths.len() as u64),
            ProgressDrawTarget::hidden(),
        ),
        verdicts: Vec::new(),
    };
    for (id, plan) in plans {
        match (plan, programs.get(id)) {
            (Err(error), _) => printer.print(id, None, &Outcome::unjudged(Verdict::Error, &error)),
            (_, None) => printer.print(
                id,
                None,
                &Outcome::unjudged(Verdict::Ce, &anyhow!("does not compile")),
            ),
            (Ok((referee, cases)), Some(program)) => {
                let mut failures = 0;
                for case in cases {
                    let mut outcome = referee.judge(program, &case);
                    failures += usize::from(outcome.verdict != Verdict::Ac);
                    if failures > REPORTS && !options.json {
                        outcome.report.clear();
                    }
                    printer.print(id, Some(&case.name), &outcome);
                }
            }
        }
    }
    Ok(printer.finish())
}

fn plan(
    workspace: &Workspace,
    solution: &Solution,
    options: &cli::Test,
) -> Result<(Referee, Vec<Case>)> {
    let mut header = workspace.header(solution)?;
    header.time_limit = options.time_limit.unwrap_or(header.time_limit);
    header.memory_limit_mb = options.memory_limit.unwrap_or(header.memory_limit_mb);
    if let Some(compare) = &options.compare {
        header.compare = compare.clone();
        // A path on the command line starts here, not at the package.
        if let Comparison::Testlib(path) | Comparison::Kattis(path) = &mut header.compare {
            *path = std::path::absolute(&path)?;
        }
    }
    let cases = samples::cases(options.dir.as_ref().unwrap_or(&solution.samples))?;
    Ok((workspace.referee(solution, header)?, cases))
}

struct Printer {
    json: bool,
    width: usize,
    progress: ProgressBar,
    verdicts: Vec<Verdict>,
}

impl Printer {
    fn print(&mut self, problem: &str, case: Option<&str>, outcome: &Outcome) {
        self.verdicts.push(outcome.verdict);
        if self.json {
            let object = serde_json::json!({
                "problem": problem,
                "case": case,
                "verdict": outcome.verdict,
                "time_ms": outcome.usage.time.as_millis() as u64,
                "memory_kb": outcome.usage.memory_kb,
                "report": outcome.report,
            });
            return println!("{object}");
        }
        self.progress.suspend(|| {
            println!(
                "{}",
                report::case(&[problem].into_iter().chain(case).join("/"), self.width, outcome)
            );
            if !outcome.report.is_empty() {
                println!("{}", report::details(&outcome.report));
            }
        });
        if self.progress.is_hidden() && self.progress.elapsed() > Duration::from_secs(1) {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.progress.inc(1);
    }

    fn finish(self) -> Status {
        self.progress.finish_and_clear();
        let failed = self.verdicts.iter().filter(|&&verdict| verdict != Verdict::Ac).collect_vec();
        if !self.json {
            let kinds = failed
                .iter()
                .sorted()
                .dedup_with_count()
                .map(|(count, verdict)| format!("{count} {verdict}"))
                .join(", ");
            let kinds = if kinds.is_empty() { kinds } else { format!(" ({kinds})") };
            println!(
                "{} passed, {} failed{kinds}",
                self.verdicts.len() - failed.len(),
                failed.len()
            );
        }
        let status =
            |verdict: &Verdict| if verdict.is_wrong() { Status::Failed } else { Status::Broken };
        failed.into_iter().map(status).max().unwrap_or(Status::Passed)
    }
}
