//! What the user is told about the comparison: what it has shown, and what it has not.

use crate::listing;
use crate::search::Candidate;
use crate::sources::Sources;
use crate::unchecked::Unchecked;
use anyhow::Error;
use itertools::Itertools;

/// What the user should be told, whether or not there is a bundle.
#[derive(Clone, Default)]
pub struct Remarks {
    pub warnings: Vec<String>,
    pub notes: Vec<String>,
    /// They become one warning.
    pub(crate) unchecked: Vec<Unchecked>,
}

impl Remarks {
    /// For a check that could not be made. `what` starts the warning. If the `cause` is a compiler
    /// that the tool does not know, it joins the one warning about that.
    pub(crate) fn add_skipped_check(&mut self, what: &str, cause: &Error) {
        match cause.downcast_ref::<Unchecked>() {
            Some(&check) => self.unchecked.push(check),
            None => self.warnings.push(format!("{what}: {cause:#}")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Assurance {
    /// It compiles to the same code as the user's own files. If proconio or judge-io is replaced by
    /// another reader, both sides have that reader.
    SameCode {
        /// What will still differ on the judge. A remark explains each.
        exceptions: Vec<String>,
    },
    /// The cut is right, but what the judge's edition changes is not known. A warning says why.
    NotBetweenEditions,
    /// A warning or a failure says why.
    Unchecked,
}

impl Assurance {
    /// Adds a remark for all that the comparison leaves open.
    pub(crate) fn of(candidate: &Candidate, sources: Sources, remarks: &mut Remarks) -> Assurance {
        let comparison = match &candidate.comparison {
            Ok(comparison) => comparison,
            Err(cause) => {
                remarks.add_skipped_check("it could not be compared with `cargo build`", cause);
                return Assurance::Unchecked;
            }
        };
        if candidate.difference().is_some() {
            return Assurance::Unchecked;
        }
        let right = candidate.built.builds.iter().map(|(edition, _)| edition).join(" or ");
        for difference in &comparison.differences {
            let cause =
                difference.place.clone().unwrap_or(format!("`{}` differs", difference.function));
            remarks.warnings.push(format!("choose edition {right} on the judge: {cause}"));
        }
        let mut moved = Vec::new();
        for &origin in &comparison.location_macros {
            if sources.crate_of(origin).is_users() {
                let warning = "this will give a place in the bundle, and not in your file";
                moved.push(sources.files.describe(Some(origin), warning));
            }
        }
        remarks.warnings.extend(listing::warnings(moved, "such places"));
        let mut exceptions = Vec::new();
        if !comparison.location_macros.is_empty() {
            exceptions.push("the places that its macros name".into());
        }
        for method in &candidate.version_check.supplied {
            remarks.notes.push(format!("`cargo build` calls std's `{method}`; the judge's std has none, so there it is your trait's"));
            exceptions.push(format!("`{method}`"));
        }
        if comparison.is_under_one_edition {
            remarks.unchecked.push(Unchecked::Editions);
            return Assurance::NotBetweenEditions;
        }
        Assurance::SameCode { exceptions }
    }

    /// `peer` names the build that the bundle was compared with.
    pub fn describe(&self, peer: &str) -> String {
        match self {
            Assurance::SameCode { exceptions } if exceptions.is_empty() => {
                format!("same program as {peer}")
            }
            Assurance::SameCode { exceptions } => {
                format!("same program as {peer}, but for {}", exceptions.join(" and "))
            }
            Assurance::NotBetweenEditions => "NOT compared between editions".into(),
            Assurance::Unchecked => format!("NOT compared with {peer}"),
        }
    }
}
