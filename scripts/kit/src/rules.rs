//! A problem's rules, which come in layers: flags over a header over other tools' files.

use crate::check::{Check, Helper, Letters};
use crate::judges::Judge;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// What one source, such as a header or the command line, says. [`Rules::or`] layers them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// Without it, the stack is as large as the memory limit.
    pub stack_limit_mb: Option<u64>,
    /// Without it, the limit follows from the size of the answer.
    pub output_limit_mb: Option<u64>,
    pub check: Option<Check>,
    /// The file that the solution reads in place of stdin.
    pub input: Option<String>,
    /// The file that the solution writes in place of stdout.
    pub output: Option<String>,
    pub interactor: Option<Helper>,
}

impl Rules {
    /// These rules, and `weaker`'s where these are silent.
    pub fn or(self, weaker: Rules) -> Rules {
        Rules {
            time_limit: self.time_limit.or(weaker.time_limit),
            memory_limit_mb: self.memory_limit_mb.or(weaker.memory_limit_mb),
            stack_limit_mb: self.stack_limit_mb.or(weaker.stack_limit_mb),
            output_limit_mb: self.output_limit_mb.or(weaker.output_limit_mb),
            check: self.check.or(weaker.check),
            input: self.input.or(weaker.input),
            output: self.output.or(weaker.output),
            interactor: self.interactor.or(weaker.interactor),
        }
    }

    /// These rules, and what is usual on the judge where these are silent.
    pub fn on(self, judge: Option<&Judge>) -> Rules {
        let Some(judge) = judge else { return self };
        let check = if self.interactor.is_none() { judge.compare.clone() } else { None };
        let (memory_limit_mb, stack_limit_mb) = (judge.memory_limit, judge.stack_limit);
        self.or(Rules { memory_limit_mb, stack_limit_mb, check, ..Rules::default() })
    }

    pub fn time(&self) -> Duration {
        self.time_limit.unwrap_or(Duration::from_secs(2))
    }

    pub fn memory_mb(&self) -> u64 {
        self.memory_limit_mb.unwrap_or(256)
    }

    pub fn stack_mb(&self) -> u64 {
        self.stack_limit_mb.unwrap_or(self.memory_mb())
    }

    pub fn check(&self) -> Check {
        self.check.clone().unwrap_or(Check::Lines(Letters::AsTheyAre))
    }

    pub fn needs_answer(&self) -> bool {
        self.interactor.is_none() && !matches!(self.check(), Check::Any | Check::Program(_))
    }
}
