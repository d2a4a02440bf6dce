//! `judge add`: a typed or pasted input, kept as a case.

use crate::files;
use crate::find::{ADDED, Problem};
use crate::out::{errln, outln};
use crate::paths::shown;
use crate::status::Status;
use anyhow::{Context, Result, ensure};
use judge_kit::{samples, text};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{self, Path, PathBuf};

const LARGEST_MIB: u64 = 256;
const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
/// A word that ends so is taken for a file's name, even if there is no such file.
const ANSWER_EXTENSIONS: [&str; 3] = [".txt", ".out", ".ans"];
const AS_TEXT: &str = "to mean the text itself, put it in quotes with a space at its end";

pub fn add(problem: &Problem, given: Option<&str>) -> Result<Status> {
    let (mut answer, mut with) = (None, "with no answer".to_owned());
    if let Some(given) = given {
        if names_a_file(given)? {
            answer = Some(read_file(given.as_ref())?);
            with = format!("with the answer in {}", shown(given.as_ref()));
        } else {
            answer = Some(format!("{}\n", given.trim_end()));
            with = format!("with the answer {}", start_of(given.trim_end()));
        }
    }
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        errln!("The input, and then {END_KEYS}:");
    }
    let input = read_all(io::stdin()).context("cannot read the input")?;
    if is_typed && answer.is_none() {
        errln!("The answer, if you know it, and then {END_KEYS}:");
        let typed = read_all(io::stdin()).context("cannot read the answer")?;
        if !typed.trim().is_empty() {
            answer = Some(typed);
            with = "with its answer".into();
        }
    }
    let is_empty = input.trim().is_empty() && answer.is_none();
    ensure!(!is_empty, "the input is empty and there is no --answer, so nothing is kept");
    let saved = save(&problem.samples, ADDED, [(&*input, answer.as_deref())])?;
    outln!("saved {}, {with}", shown(&saved[0]));
    Ok(Status::Passed)
}

/// Tells `--answer ans.txt` from `--answer 5`, and fails where it could be either.
fn names_a_file(given: &str) -> Result<bool> {
    let path = Path::new(given);
    // Windows would find the file `5` by the name "5 ".
    if given.ends_with(char::is_whitespace) {
        return Ok(false);
    }
    if !path.exists() || path.is_dir() {
        let is_one_word = !given.contains(char::is_whitespace);
        let has_extension = ANSWER_EXTENSIONS.iter().any(|end| given.ends_with(end));
        ensure!(!(is_one_word && has_extension), "there is no file {given}\n{AS_TEXT}");
        return Ok(false);
    }
    let is_bare_word = path.extension().is_none() && !given.contains(path::is_separator);
    ensure!(!is_bare_word, "{given} is also a file here; to mean that, write ./{given}\n{AS_TEXT}");
    Ok(true)
}

fn read_file(file: &Path) -> Result<String> {
    if file.is_file() {
        return text::read_string(file);
    }
    // A pipe, as the shell makes for `<(./slow < big.in)`.
    let failure = || format!("cannot read {}", shown(file));
    read_all(File::open(file).with_context(failure)?).with_context(failure)
}

fn read_all(source: impl Read) -> Result<String> {
    let most = LARGEST_MIB << 20;
    let text = io::read_to_string(source.take(most + 1))?;
    ensure!(text.len() as u64 <= most, "it is over {LARGEST_MIB} MiB");
    Ok(text)
}

/// Enough of an answer, in quotes, for the user to see that it was taken as text.
fn start_of(answer: &str) -> String {
    let start = format!("{answer:.30}");
    let dots = if start == answer { "" } else { "..." };
    format!("{start:?}{dots}")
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
