//! `a.in`, `a_1.in` or `a_input0.txt`, and their answers, beside `a.rs`.

use super::layout::{Found, Layout};
use crate::find::problem::Problem;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::case::{Data, TestCase};
use judge_kit::samples;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A solution in any of these languages has the cases that start with its name.
const SOURCE_EXTENSIONS: [&str; 7] = ["rs", "c", "cc", "cpp", "py", "java", "go"];
/// How a program starts on Linux and on macOS.
const MAGIC_NUMBERS: [[u8; 4]; 2] = [*b"\x7fELF", [0xcf, 0xfa, 0xed, 0xfe]];

pub struct Beside;

impl Layout for Beside {
    fn prefix(&self) -> &'static str {
        "beside/"
    }

    fn places(&self, problem: &Problem) -> Vec<PathBuf> {
        let mut files = own_files(problem);
        let names = problem.spellings();
        files.retain(|file| names.iter().any(|name| is_a_half_named(file, name)));
        files
    }

    fn read(&self, problem: &Problem) -> Result<Found> {
        let mut files = self.places(problem);
        if files.is_empty() {
            return Ok(Found::default());
        }
        // A solution that writes `cow.out` would be compared with its own output.
        let written = problem.settings()?.rules.output;
        files.retain(|file| written.as_ref().is_none_or(|name| !file.ends_with(name)));
        files.retain(|file| !is_a_c_program(file));

        let mut listing = samples::pair_up(&problem.source.with_file_name(""), files.clone());
        listing.cases.retain(|case| !is_a_saved_output(case, problem));
        let mut others = own_files(problem);
        others.retain(|file| !files.contains(file) && file.extension().is_some());
        samples::note_near_misses(&mut listing.cases, others.iter().chain(&listing.unused));
        Ok(listing.into())
    }
}

/// Tells whether a file's name is `name` and then that of an input or an answer.
pub fn is_a_half_named(file: &Path, name: &str) -> bool {
    ending_after(file, name).is_some_and(|ending| samples::names_a_half(&ending))
}

/// The `_1.in` of `a_1.in`, for the name `a`. `ab.in` is not a's, and `10.in` is not 1's.
pub fn ending_after(file: &Path, name: &str) -> Option<String> {
    let ending = file.file_name()?.to_str()?.strip_prefix(name)?;
    let next = ending.chars().next()?;
    let starts_a_number = next.is_ascii_digit() && name.ends_with(char::is_alphabetic);
    if !next.is_alphanumeric() || starts_a_number { Some(ending.into()) } else { None }
}

/// The files that start with its name, and with no longer one: `a_1.in` is not a's beside `a_1.rs`.
fn own_files(problem: &Problem) -> Vec<PathBuf> {
    let folder = problem.source.with_file_name("");
    let (names, mut own) = (problem.spellings(), Vec::new());
    for name in &names {
        let files = problem.home.starting_with(&folder, name);
        let mut rivals = files.iter().filter_map(|file| name_of_source(file)).collect_vec();
        rivals.retain(|rival| names.iter().all(|own| own != rival));
        for file in &files {
            let is_a_rivals = || rivals.iter().any(|rival| ending_after(file, rival).is_some());
            if ending_after(file, name).is_some()
                && name_of_source(file).is_none()
                && !is_a_rivals()
                && !file.is_dir()
            {
                own.push(file.clone());
            }
        }
    }
    own.into_iter().unique().collect()
}

fn name_of_source(file: &Path) -> Option<&str> {
    let is_source = SOURCE_EXTENSIONS.contains(&file.extension()?.to_str()?);
    if is_source { file.file_stem()?.to_str() } else { None }
}

/// A C compiler calls its program `a.out`.
fn is_a_c_program(file: &Path) -> bool {
    let mut start = [0; 4];
    file.ends_with("a.out")
        && File::open(file).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && MAGIC_NUMBERS.contains(&start)
}

/// With no other half, `a.out` and `gen.in` are what those programs printed. `a.ans1` is an answer.
fn is_a_saved_output(case: &TestCase, problem: &Problem) -> bool {
    let file = case.input.as_ref().or(case.answer.as_ref()).and_then(Data::path);
    let is_numbered = file.is_some_and(|file| file.to_string_lossy().ends_with(char::is_numeric));
    let is_a_helpers = case.answer.is_none() && problem.is_named_as_a_helper();
    !is_numbered && (case.input.is_none() || is_a_helpers)
}
