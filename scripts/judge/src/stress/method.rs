//! Where a stress test gets its inputs and answers.

use super::beside::{self, BRUTE_FORCE, GENERATOR};
use super::test_file::{self, TestFile};
use crate::judging::Plan;
use crate::paths::shown;
use crate::{cli, report};
use anyhow::{Result, bail};
use std::env;
use std::path::Path;

const GENERATOR_START: &str = include_str!("../../templates/generator.txt");

pub enum Method {
    Programs(Programs),
    TestFile(Box<TestFile>),
}

/// Each is as `--gen` or `--brute` would name it. An attempt has its lesson's for any that it lacks.
pub struct Programs {
    pub generator: Option<String>,
    pub brute: Option<String>,
    /// The user did not name the brute force, so it may be for another problem.
    pub is_brute_guessed: bool,
}

/// The flags win over a lesson or a test file, and those over the programs beside the solution.
pub fn choose(plan: &Plan, options: &cli::Stress) -> Result<Method> {
    let problem = plan.problem;
    let mut programs = Programs {
        generator: options.generator.clone(),
        brute: options.brute.clone(),
        is_brute_guessed: false,
    };
    if programs.generator.is_some() || problem.lesson.is_some() {
        return Ok(Method::Programs(programs));
    }
    if programs.brute.is_none()
        && let Some(test) = test_file::find(problem)?
    {
        return Ok(Method::TestFile(Box::new(test)));
    }

    let Some(generator) = beside::find(problem, &GENERATOR)? else { bail!(how_to_start(plan)) };
    report::note(&format!("the generator is {}", shown(&generator)));
    programs.generator = Some(as_typed(&generator));
    // An interactor gives the verdict, and a brute force could not run without it.
    if programs.brute.is_none() && plan.rules.interactor.is_none() {
        if let Some(brute) = beside::find(problem, &BRUTE_FORCE)? {
            report::note(&format!("the brute force is {}", shown(&brute)));
            programs.brute = Some(as_typed(&brute));
            programs.is_brute_guessed = true;
        } else if plan.rules.needs_answer() {
            let place = beside::place_for(problem, &BRUTE_FORCE);
            report::note(&format!("to check the answers, save a brute force as {place}"));
        }
    }
    Ok(Method::Programs(programs))
}

fn as_typed(file: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    file.strip_prefix(here).unwrap_or(file).to_string_lossy().into()
}

fn how_to_start(plan: &Plan) -> String {
    let problem = plan.problem;
    let [generator, brute] = [GENERATOR, BRUTE_FORCE].map(|role| beside::place_for(problem, &role));
    let mut advice = format!(
        "a stress test needs --gen, or a generator beside the solution.\n\
        Save this as {generator}, and change its end:\n\n{GENERATOR_START}\n\
        To check the answers, save a brute force as {brute}."
    );
    if !problem.is_laid_out_as_lone() {
        let test = shown(&problem.folder.join(format!("tests/{}.rs", problem.id)));
        advice += &format!("\nOr else write both in a test file, {test}.");
    }
    advice
}
