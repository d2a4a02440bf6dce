//! The tool's own: `samples/ID/`.

use super::layout::{Found, Layout};
use crate::find::problem::Problem;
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
        Found::in_folder(&problem.samples)
    }
}
