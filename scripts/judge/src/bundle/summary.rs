//! What is said under the path of a bundle, to someone who wants to paste it.

use super::Compiled;
use crate::build;
use crate::find::Problem;
use crate::judging::Plan;
use crate::report::{TERMINAL_WIDTH, printable};
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::LOCAL;

pub struct Summary {
    /// Whether it is ready, and then what shows that.
    pub answer: String,
    /// A line for each thing that the user may want to do.
    pub hints: Vec<String>,
}

impl Summary {
    /// `samples` says what they showed.
    pub(super) fn of(plan: &Plan, compiled: &Compiled, samples: String) -> Result<Summary> {
        let Compiled { bundle, editions, untried, is_as_tested, .. } = compiled;
        let judge = plan.judge.as_ref().filter(|judge| judge.name != LOCAL);
        if !bundle.failures.is_empty() {
            let failed = bundle.failures.iter().map(|failure| &failure.summary).join("; ");
            let answer = printable(&format!("NOT ready, but written for --force: {failed}"));
            return Ok(Summary { answer, hints: Vec::new() });
        }

        let mut hints = Vec::from_iter(untried.clone());
        let mut ready = match judge {
            Some(judge) if judge.takes_rust == Some(false) => {
                hints.push(format!("{} takes no Rust", judge.name));
                "ready to study".into()
            }
            Some(judge) => format!("ready for {}", judge.name),
            None => "ready".to_owned(),
        };
        if plan.judge.is_none() {
            hints.push(
                "it has no judge to be checked for; name one with --judge or in its header".into(),
            );
        }
        if bundle.builds.len() < editions.len() {
            let right = bundle.builds.iter().map(|(edition, _)| edition).join(" or ");
            ready += &format!(" as edition {right}");
        }
        let peer = if *is_as_tested { peer_of(plan.problem)? } else { "your files" };
        if !is_as_tested {
            hints.push("Cargo does not compile it as it is; `judge test` shows why".into());
        }
        let checks = [bundle.assurance.describe(peer), samples];
        let mut answer = format!("{ready}: {}", checks.join("; "));
        if answer.chars().count() > TERMINAL_WIDTH {
            answer = format!("{ready}:\n    {}", checks.join("\n    "));
        }
        Ok(Summary { answer: printable(&answer), hints })
    }
}

/// Names the build that a bundle is compared with. In a package from `init`, a file is built under
/// its judge's edition, which `cargo build` knows nothing of.
fn peer_of(problem: &Problem) -> Result<&'static str> {
    let edition = build::lone::edition(problem)?;
    let is_cargos = problem.package.as_ref().is_none_or(|package| package.edition == edition);
    Ok(if is_cargos { "`cargo build`" } else { "`judge test`" })
}
