//! `a.in1` and `a.ans1`, beside `a.rs`.

use super::layout::{Found, Layout};
use crate::find::problem::Problem;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::samples;
use std::path::PathBuf;

pub struct Beside;

impl Layout for Beside {
    fn prefix(&self) -> &'static str {
        "beside/"
    }

    fn places(&self, problem: &Problem) -> Vec<PathBuf> {
        let folder = problem.source.with_file_name("");
        let mut files = Vec::new();
        for start in problem.names().unique().cartesian_product(["in", "ans", "out"]) {
            files.extend(problem.home.starting_with(&folder, &format!("{}.{}", start.0, start.1)));
        }
        // With no number, `a.in` and `a.out` are more often a program's own files.
        files.retain(|file| file.to_string_lossy().ends_with(|last: char| last.is_ascii_digit()));
        files
    }

    fn read(&self, problem: &Problem) -> Result<Found> {
        Ok(samples::pair_up(&problem.source.with_file_name(""), self.places(problem)).into())
    }
}
