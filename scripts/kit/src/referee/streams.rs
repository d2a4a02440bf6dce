//! Running a program on an input, through stdin and stdout or through files with given names.

use crate::case::Data;
use crate::process::{self, Ending, Limits, Observed, Run};
use crate::rules::Rules;
use crate::scratch::Scratch;
use anyhow::{Context, Result, bail};
use std::fs;
use std::process::{Command, Stdio};

#[derive(Clone, Copy, PartialEq)]
pub enum Who {
    /// It has to use the named files.
    Solution,
    /// A brute force or a reference, which may use stdin and stdout instead.
    Helper,
}

pub struct Ran {
    pub observed: Observed,
    /// The name of the output file, if the program should have created it and did not.
    pub missing: Option<String>,
}

/// Runs a program whose output is to be an answer. It may use the problem's named files, or stdin
/// and stdout.
pub fn run_helper(rules: &Rules, command: Command, input: &Data, limits: Limits) -> Result<Run> {
    let ran = run(rules, Who::Helper, command, input, limits)?;
    match (ran.missing, ran.observed.run.ending) {
        (Some(name), Ending::Exited(status)) if status.success() => {
            bail!("the program printed nothing, and did not create {name}")
        }
        _ => Ok(ran.observed.run),
    }
}

/// The program runs in an empty folder of its own, so that it sees only its input.
pub fn run(
    rules: &Rules,
    who: Who,
    mut command: Command,
    input: &Data,
    limits: Limits,
) -> Result<Ran> {
    let folder = Scratch::new()?;
    let has_named_files = rules.input.is_some() || rules.output.is_some();
    if has_named_files || command.get_current_dir().is_none() {
        command.current_dir(folder.path());
    }
    command.stdin(input.open()?);
    if let Some(name) = &rules.input {
        let file = folder.join(name);
        fs::write(&file, input.read()?)
            .with_context(|| format!("cannot write {}", file.display()))?;
        if who == Who::Solution {
            command.stdin(Stdio::null());
        }
    }
    let file = rules.output.as_ref().map(|name| folder.join(name));
    let size = || file.as_ref().and_then(|file| file.metadata().ok()).map_or(0, |file| file.len());
    let mut observed =
        process::spawn(command, limits, None)?.wait(|_| size() > limits.output_bytes)?;
    let mut missing = None;
    match &file {
        None => {}
        Some(_) if size() > limits.output_bytes => observed.run.ending = Ending::OutputLimit,
        Some(file) if file.is_file() => observed.run.output = fs::read(file)?,
        Some(_) if who == Who::Helper && !observed.run.output.is_empty() => {}
        Some(_) => missing = rules.output.clone(),
    }
    Ok(Ran { observed, missing })
}
