//! `judge add`: a typed or pasted input, kept as a case.

use crate::files;
use crate::find::{ADDED, Problem};
use crate::out::{errln, outln};
use crate::paths::shown;
use crate::status::Status;
use anyhow::{Context, Result, ensure};
use judge_kit::samples;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

const LARGEST_MIB: u64 = 256;
const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub fn add(problem: &Problem, answer: Option<&str>) -> Result<Status> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        errln!("The input, and then {END_KEYS}:");
    }
    let input = read_all()?;
    let mut answer = answer.map(|answer| format!("{}\n", answer.trim_end()));
    if is_typed && answer.is_none() {
        errln!("The answer, if you know it, and then {END_KEYS}:");
        answer = Some(read_all()?).filter(|answer| !answer.trim().is_empty());
    }
    let is_empty = input.trim().is_empty() && answer.is_none();
    ensure!(!is_empty, "the input is empty and there is no --answer, so nothing is kept");
    let saved = save(&problem.samples, ADDED, [(&*input, answer.as_deref())])?;
    let with = if answer.is_some() { "with its answer" } else { "with no answer" };
    outln!("saved {}, {with}", shown(&saved[0]));
    Ok(Status::Passed)
}

fn read_all() -> Result<String> {
    let most = LARGEST_MIB << 20;
    let text =
        io::read_to_string(io::stdin().take(most + 1)).context("cannot read what was typed")?;
    ensure!(text.len() as u64 <= most, "it is over {LARGEST_MIB} MiB");
    Ok(text)
}

/// Saves each input and answer as `prefix` and the next free number, and gives the inputs' paths.
pub fn save<'a>(
    folder: &Path,
    prefix: &str,
    pairs: impl IntoIterator<Item = (&'a str, Option<&'a str>)>,
) -> Result<Vec<PathBuf>> {
    let taken = samples::list(folder)?.cases;
    let names = (1..).map(|number| format!("{prefix}{number}"));
    let free = names.filter(|name| taken.iter().all(|case| case.name != *name));
    let (mut inputs, mut new_files) = (Vec::new(), Vec::new());
    for ((input, answer), name) in pairs.into_iter().zip(free) {
        let file = folder.join(name + ".in");
        new_files.push((file.clone(), input.as_bytes()));
        if let Some(answer) = answer {
            new_files.push((file.with_extension("out"), answer.as_bytes()));
        }
        inputs.push(file);
    }
    files::create_all(&new_files)?;
    Ok(inputs)
}
