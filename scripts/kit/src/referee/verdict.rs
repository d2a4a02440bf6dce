//! What a case comes to.

use crate::printable::escape;
use crate::process::Usage;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Verdict {
    Ac,
    /// It ended well within its limits, and the case has no answer to compare with.
    Ran,
    Wa,
    /// A presentation error: right, but for how its lines end.
    Pe,
    Tle,
    Mle,
    Re,
    Ole,
    /// The solution does not compile.
    Ce,
    /// The checker or the interactor itself failed.
    Fail,
    /// The case could not be judged, for want of an input file for instance.
    Error,
}

impl Verdict {
    /// Tells whether the solution is to blame.
    pub fn is_wrong(self) -> bool {
        !matches!(self, Self::Ac | Self::Ran | Self::Fail | Self::Error)
    }

    /// Tells whether the case stands in the way of a submission.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Ac | Self::Ran)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&format!("{self:?}").to_uppercase())
    }
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub verdict: Verdict,
    pub usage: Usage,
    /// Why the case did not pass, or what to know of its pass: a few lines, safe to print.
    pub report: String,
}

impl Outcome {
    /// The outcome of a case on which nothing ran.
    pub fn unjudged(verdict: Verdict, error: &anyhow::Error) -> Outcome {
        let report = format!("{error:#}").lines().map(|line| escape(line) + "\n").collect();
        Outcome { verdict, usage: Usage::default(), report }
    }
}

/// An outcome, with what the program printed.
pub struct Trial {
    pub outcome: Outcome,
    /// For an interactive problem, the dialogue.
    pub output: Vec<u8>,
    /// It ended well, and had no answer to be compared with.
    pub is_unchecked: bool,
    /// It is WA, and looks as another right answer would. No checker has been written.
    pub may_need_a_checker: bool,
    pub errors: String,
    /// Its time by the clock, which is longer than its own if other programs held it up.
    pub clock: Duration,
    /// Something else killed it, as the system does when the machine runs out of memory.
    pub was_killed: bool,
    /// What was not judged.
    pub warning: Option<&'static str>,
    /// Why the judge may still refuse a case that has passed here. Many cases may have the same.
    pub remarks: Vec<&'static str>,
}

impl From<Outcome> for Trial {
    fn from(outcome: Outcome) -> Trial {
        Trial {
            clock: outcome.usage.time,
            outcome,
            output: Vec::new(),
            is_unchecked: false,
            may_need_a_checker: false,
            errors: String::new(),
            was_killed: false,
            warning: None,
            remarks: Vec::new(),
        }
    }
}
