//! The files that no result may take the place of.

use super::{Problem, Project, lone};
use crate::paths;
use judge_kit::samples;
use std::fs;
use std::path::Path;

impl Project {
    /// Tells whether a file is there, and is a program or a part of a case, here or in any folder.
    pub fn is_solution_or_case(&self, file: &Path) -> bool {
        let file = paths::real(file);
        if !file.is_file() {
            return false;
        }
        let problems = self.contents().map_or(&[][..], |contents| &contents.problems);
        let is_its_source = |problem: &Problem| {
            paths::is_same(&problem.source, &file) && (problem.is_solution() || problem.has_main())
        };
        let is_its_case = |problem: &Problem| {
            problem.places().iter().any(|place| file.starts_with(paths::real(place)))
        };
        problems.iter().any(|problem| is_its_source(problem) || is_its_case(problem))
            || is_a_lone_solution(&file)
            || is_half_of_a_pair(&file)
    }
}

fn is_a_lone_solution(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "rs")
        && lone::at(file).is_ok_and(|problem| problem.has_cases() && !problem.is_bundle())
}

fn is_half_of_a_pair(file: &Path) -> bool {
    let folder = file.with_file_name("");
    let beside = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
    samples::pair_up(&folder, beside.collect()).cases.iter().any(|case| {
        let (Some(input), Some(answer)) = (&case.input, &case.answer) else { return false };
        [input.path(), answer.path()].contains(&Some(file))
    })
}
