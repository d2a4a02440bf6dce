//! The cases that the course gives an attempt. They come from here alone, and each has passed the
//! lesson's validator.

use super::Plan;
use crate::build;
use crate::find::Problem;
use crate::waiting::Wait;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::case::TestCase;
use judge_kit::full_tests::Generator;
use judge_kit::samples;
use judge_kit::validator::Validator;

/// The validator of an attempt's lesson, if it is an attempt and the lesson has one.
pub fn validator(problem: &Problem) -> Result<Option<Validator>> {
    let Some(lesson) = &problem.lesson else { return Ok(None) };
    let _wait = Wait::start("building the validator");
    Validator::of(&lesson.id, &lesson.folder, &lesson.cache())
}

/// Puts the lesson's samples that the task allows before an attempt's own cases. Those are the
/// learner's to choose, so one that the task does not allow still runs, with a warning.
pub fn add_samples(plan: &mut Plan) -> Result<()> {
    let problem = plan.problem;
    let Some(lesson) = &problem.lesson else { return Ok(()) };
    let validator = validator(problem)?;
    let refusal = |case: &TestCase| match (&validator, &case.input) {
        (Some(validator), Some(input)) => validator.refusal(&tidied(&input.read()?)),
        _ => Ok(None),
    };
    for case in &plan.cases {
        if let Some(reason) = refusal(case)? {
            plan.warn(&format!("the task does not allow the input of {}: {reason}", case.name));
        }
    }
    if plan.chosen_folder.is_some() {
        return Ok(());
    }

    let mut allowed = Vec::new();
    for case in samples::list(&lesson.samples)?.cases {
        let is_allowed = match (&validator, &case.input) {
            (Some(validator), Some(input)) => validator.refusal(&input.read()?)?.is_none(),
            _ => true,
        };
        if is_allowed {
            allowed.push(case);
        }
    }
    for case in &mut plan.cases {
        case.name.insert_str(0, "mine/");
    }
    plan.cases.splice(..0, allowed);
    Ok(())
}

/// The full tests of an attempt, smallest first. Any other problem has none.
pub fn full_tests(plan: &Plan) -> Result<Vec<TestCase>> {
    let Some(lesson) = &plan.problem.lesson else { return Ok(Vec::new()) };
    if plan.chosen_folder.is_some() {
        return Ok(Vec::new());
    }
    let _wait = Wait::start("making the full tests");
    let referee = Plan::new(lesson, &Default::default(), None)?.referee()?;
    let generator = Generator::of(&lesson.id, &lesson.folder, &lesson.cache())?;
    generator.full_tests(build::helper(lesson, &Default::default())?.path(), &referee)
}

/// A typed input with LF line ends, and one of them at its end.
pub fn tidied(input: &[u8]) -> Vec<u8> {
    let input = String::from_utf8_lossy(input);
    (input.trim_end_matches(['\r', '\n']).lines().join("\n") + "\n").into_bytes()
}
