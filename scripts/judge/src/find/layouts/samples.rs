//! The tool's own: `samples/ID/`.

use super::layout::{Found, Layout};
use crate::find::problem::Problem;
use crate::paths::shown;
use anyhow::Result;
use std::path::PathBuf;

pub struct Samples;

impl Layout for Samples {
    fn prefix(&self) -> &'static str {
        ""
    }

    fn places(&self, problem: &Problem) -> Vec<PathBuf> {
        vec![problem.samples.clone()]
    }

    fn read(&self, problem: &Problem) -> Result<Found> {
        let mut found = Found::in_folder(&problem.samples)?;
        if let Some(other) = &problem.shares_samples_with
            && !found.cases.is_empty()
        {
            let (cases, other) = (shown(&problem.samples), shown(other));
            found.warnings.push(format!(
                "{other} reads {cases} too; if that is another problem, give each its own samples folder"
            ));
        }
        Ok(found)
    }
}
