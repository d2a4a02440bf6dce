//! The solution that `--last` means.

use super::{NO_SOLUTION, Problem, Project};
use crate::paths;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::cmp::Reverse;
use std::fs;

impl Project {
    /// The solution that was saved last, which may have no case yet. A command's `helpers` are not
    /// solutions.
    pub fn saved_last(&self, helpers: &[&String]) -> Result<Problem> {
        let mut problems = self.newest_first()?;
        for helper in helpers.iter().filter_map(|name| self.named(name).ok()?) {
            problems.retain(|problem| !paths::is_same(&helper.source, &problem.source));
        }
        // A package's other binaries are tools, unless it has nothing else.
        let last = problems.iter().find(|problem| may_be_a_solution(problem)).or(problems.first());
        last.cloned().context(NO_SOLUTION)
    }

    pub fn saved_last_with_cases(&self) -> Result<Option<Problem>> {
        Ok(self.newest_first()?.into_iter().find(can_be_tested))
    }

    fn newest_first(&self) -> Result<Vec<Problem>> {
        let saved = |problem: &Problem| problem.source.metadata().ok()?.modified().ok();
        let problems = self.at_hand()?.into_iter().rev();
        Ok(problems.sorted_by_cached_key(|problem| Reverse(saved(problem))).collect())
    }
}

/// An attempt has its lesson's cases, and a solution may share oj's `test/` with its helpers.
fn can_be_tested(problem: &Problem) -> bool {
    let shares_cases = || problem.found(None).is_ok_and(|found| !found.cases.is_empty());
    problem.has_cases() || problem.lesson.is_some() || may_be_a_solution(problem) && shares_cases()
}

fn may_be_a_solution(problem: &Problem) -> bool {
    let lies_where_one_does =
        problem.is_in_src_bin() || problem.source.parent() == Some(&problem.folder);
    problem.has_cases() || lies_where_one_does && !looks_like_a_helper(problem)
}

/// A generator reads the seed that it is given as an argument.
pub(super) fn looks_like_a_helper(problem: &Problem) -> bool {
    problem.is_named_as_a_helper()
        || problem.is_template()
        || fs::read_to_string(&problem.source).is_ok_and(|source| source.contains("args()"))
}
