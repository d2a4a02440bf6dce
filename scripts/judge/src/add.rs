//! `judge add`: a typed or pasted input, kept as a case.

use crate::find::Problem;
use crate::new;
use crate::out::{errln, outln};
use crate::paths::shown;
use crate::status::Status;
use anyhow::{Context, Result, ensure};
use std::io::{self, IsTerminal, Read};

const LARGEST_MIB: u64 = 256;
const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

pub fn add(problem: &Problem, answer: Option<&str>) -> Result<Status> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        errln!("The input, and then {END_KEYS}:");
    }
    let input = read_all()?;
    ensure!(!input.trim().is_empty(), "the input is empty, so nothing is kept");
    let mut answer = answer.map(|answer| format!("{}\n", answer.trim_end()));
    if is_typed && answer.is_none() {
        errln!("The answer, if you know it, and then {END_KEYS}:");
        answer = Some(read_all()?).filter(|answer| !answer.trim().is_empty());
    }
    let saved = new::add_samples(&problem.samples, "added-", [(&*input, answer.as_deref())])?;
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
