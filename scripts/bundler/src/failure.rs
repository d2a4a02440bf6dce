//! A check that a bundle has failed. It is a refusal, unless `--force` overrules it.

use crate::build::CompileErrors;
use crate::listing;
use crate::sources::Sources;
use crate::syntax::code::Origin;
use crate::too_new::{self, NewFeature};
use crate::verify::Difference;
use anyhow::{Error, anyhow};
use itertools::Itertools;
use judge_kit::judges::Judge;
use std::fmt;

#[derive(Clone)]
pub struct Failure {
    /// A clause that names the check, such as "it prints in two ways".
    pub summary: String,
    /// The places and what to change there. It may be empty.
    pub details: String,
}

impl Failure {
    pub fn new(summary: impl Into<String>, details: impl Into<String>) -> Failure {
        Failure { summary: summary.into(), details: details.into() }
    }

    /// For an error in the tool, and not in the solution.
    pub(crate) fn of_the_tool(error: &Error) -> Failure {
        Failure::new("it could not be checked", format!("{error:#}"))
    }

    pub(crate) fn of_a_difference(difference: &Difference) -> Failure {
        let summary = format!("it is another program than Cargo's, in `{}`", difference.function);
        Failure::new(summary, difference.place.clone().unwrap_or_default())
    }

    /// `errors` are rustc's. One is left out if a new feature on the same line explains it.
    pub(crate) fn of_new_features(
        judge: &Judge,
        new_features: &[NewFeature],
        errors: Option<&CompileErrors>,
        sources: Sources,
    ) -> Failure {
        let files = sources.files;
        let mut messages = too_new::describe(new_features, sources);
        let explained =
            new_features.iter().filter_map(|new_feature| new_feature.origin).collect_vec();
        let is_explained = |error: Origin| {
            // Someone else's crate is named once, since the user cannot change its lines.
            if sources.crate_of(error).credit.is_some() {
                explained.iter().any(|&it| files.krate(it) == files.krate(error))
            } else {
                explained.iter().any(|&it| files.line_number(it) == files.line_number(error))
            }
        };
        let mut others = Vec::new();
        for (origin, message) in errors.iter().flat_map(|errors| &errors.messages) {
            if !origin.is_some_and(is_explained) {
                others.push(message.clone());
            }
        }
        if let Some(first) = others.first_mut().filter(|_| !messages.is_empty()) {
            first
                .insert_str(0, "its compiler also says this, perhaps only because of the above:\n");
        }
        messages.extend(others);
        let rust = judge.rustc.map_or("a Rust".into(), |version| format!("Rust {version}"));
        let summary = format!("{} has {rust}, which would not compile it", judge.name);
        Failure::new(summary, listing::errors(messages))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.details.as_str() {
            "" => write!(out, "{}", self.summary),
            details => write!(out, "{}:\n{details}", self.summary),
        }
    }
}

/// What the user is told in place of a bundle that `--force` would write.
pub fn refusal(failures: &[Failure]) -> Error {
    anyhow!("{}\n--force writes it all the same", failures.iter().join("\nalso, "))
}
