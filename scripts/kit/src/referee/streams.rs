//! Running a program on an input, through stdin and stdout or through files with given names.

use crate::case::Data;
use crate::layers::Rules;
use crate::process::{self, Ending, Limits, Observed};
use crate::scratch::Scratch;
use anyhow::{Context, Result};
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

/// With named files, the program runs in a fresh folder.
pub fn run(
    rules: &Rules,
    who: Who,
    mut command: Command,
    input: &Data,
    limits: Limits,
) -> Result<Ran> {
    if rules.input.is_none() && rules.output.is_none() {
        command.stdin(input.open()?);
        let observed = process::spawn(command, limits, None)?.wait(|_| false)?;
        return Ok(Ran { observed, missing: None });
    }
    let folder = Scratch::new()?;
    command.current_dir(folder.path()).stdin(input.open()?);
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
