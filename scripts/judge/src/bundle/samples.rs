//! The samples, run on each build of a bundle.

use super::old_decimals;
use crate::judging::{self, Entrant, Plan};
use crate::out::errln;
use crate::report;
use crate::status::Status;
use itertools::Itertools;
use judge_bundler::{Bundle, Failure};
use judge_kit::referee::{Outcome, Verdict};
use judge_kit::version::Version;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

const WHOSE_LINE: &str = "that line is the bundle's; `judge test` shows the one in your files";

/// The cases that were run on one build.
#[derive(Default)]
struct Round {
    /// Each with its name. Nothing is run after a failure.
    outcomes: Vec<(String, Outcome)>,
    /// Why the judge may refuse a case that passes here, each with the first such case.
    remarks: BTreeMap<&'static str, String>,
}

/// Says what the samples show.
pub fn run(
    plan: &Plan,
    bundle: &Bundle,
    rustc: Version,
    at_once: Option<u16>,
) -> Result<String, (Failure, Status)> {
    if plan.is_unplayable {
        return Ok("not run, since it is interactive and no interactor is written".into());
    } else if let Err(error) = plan.require_cases() {
        return Err((Failure::new("it was not run", format!("{error:#}")), Status::Failed));
    }
    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    for (edition, build) in &bundle.builds {
        let Some(program) = build.program() else { continue };
        let entrant = Entrant::new(plan, &program).map_err(|error| {
            (Failure::new("it was not run", format!("{error:#}")), Status::Broken)
        })?;
        let mut round = run_all(entrant, at_once);
        match round.outcomes.pop_if(|(_, outcome)| outcome.verdict.is_failure()) {
            Some(failure) => failed.push((edition, failure)),
            None => passed.push((edition, round)),
        }
    }

    if let Some((edition, (name, outcome))) = failed.first() {
        let case = report::case(&format!("{}/{name}", plan.problem.name), 0, outcome);
        errln!("{case}\n{}", report::details(&outcome.report));
        let mut summary = format!("sample {name} gets {}", outcome.verdict);
        if !passed.is_empty() {
            let others = passed.iter().map(|(edition, _)| edition).join(" and ");
            summary += &format!(" as edition {edition}, and passes as {others}");
        }
        let details = match outcome.verdict {
            Verdict::Re if outcome.report.contains("main.rs:") => WHOSE_LINE.into(),
            Verdict::Wa => old_decimals::possible_cause(rustc).unwrap_or_default(),
            _ => String::new(),
        };
        return Err((Failure::new(summary, details), Status::Failed));
    }
    match passed.first() {
        Some((_, round)) => Ok(tally(round)),
        None => Err((Failure::new("it was not run", ""), Status::Failed)),
    }
}

fn run_all(entrant: Entrant, at_once: Option<u16>) -> Round {
    let mut round = Round::default();
    let _ = judging::run(&[entrant], at_once, |_, case, trial| {
        let trial = trial.expect("nothing runs after a failure");
        for remark in trial.remarks {
            round.remarks.entry(remark).or_insert(case.name.clone());
        }
        let is_failure = trial.outcome.verdict.is_failure();
        round.outcomes.push((case.name.clone(), trial.outcome));
        if is_failure { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    round
}

/// Prints what was noticed in the cases that passed, and counts them.
fn tally(Round { outcomes, remarks }: &Round) -> String {
    for (remark, name) in remarks {
        report::note(&format!("sample {name}: {remark}"));
    }
    let mut passed = 0;
    for (name, outcome) in outcomes.iter().filter(|(_, outcome)| outcome.verdict == Verdict::Ac) {
        passed += 1;
        if !outcome.report.is_empty() {
            report::note(&format!("{name}: {}", outcome.report));
        }
    }
    match (passed, outcomes.len() - passed) {
        (1, 0) => "passed its sample".into(),
        (_, 0) => format!("passed {passed} samples"),
        (_, others) => format!(
            "passed {}, and ran {others} with no answer to compare",
            report::count(passed, "sample")
        ),
    }
}
