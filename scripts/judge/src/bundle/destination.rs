//! Where a bundle goes.

use crate::files::{self, Change, is_unchanged_bundle};
use crate::find::{Problem, Project};
use crate::out::{copy_to_stdout, errln, outln};
use crate::paths::shown;
use crate::report;
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Destination {
    /// Under `target`.
    usual: PathBuf,
    /// `None` for stdout.
    file: Option<PathBuf>,
}

impl Destination {
    /// Fails at once if the bundle could not be written there.
    pub fn new(project: &Project, problem: &Problem, chosen: Option<&Path>) -> Result<Destination> {
        let folder = match &problem.binary {
            Some(binary) if problem.has_namesake && !binary.options.lone_files => {
                Path::new(&binary.package).join(&problem.id)
            }
            Some(binary) => binary.name.clone().into(),
            None => match problem.source.strip_prefix(&problem.home.root) {
                Ok(path) if problem.package.is_some() => path.with_extension(""),
                _ => problem.id.clone().into(),
            },
        };
        let usual = problem.home.target.join("submit").join(folder).join("main.rs");
        let file = chosen.unwrap_or(&usual);
        if file == Path::new("-") {
            return Ok(Destination { usual, file: None });
        }
        files::check_replaceable(file)?;
        ensure!(
            chosen.is_none() || !project.is_solution_or_case(file),
            "{} is a solution or a case; choose another file",
            shown(file)
        );
        Ok(Destination { file: Some(file.into()), usual })
    }

    pub fn write(&self, text: &str, source: &Path) -> Result<()> {
        if let Some(file) = &self.file {
            files::apply(file, Change::Output(text.as_bytes(), &is_unchanged_bundle))?;
            outln!("{}  {} bytes, from {}", shown(file), text.len(), shown(source));
        } else {
            copy_to_stdout(text.as_bytes()).context("cannot write the bundle")?;
            errln!("{} bytes, from {}", text.len(), shown(source));
        }
        Ok(())
    }

    /// Removes an older bundle, which must not pass for a new one.
    pub fn withdraw(&self) -> Result<()> {
        for file in self.file.iter().chain([&self.usual]).dedup() {
            files::apply(file, Change::Withdraw(&is_unchanged_bundle))?;
            if file.is_file() {
                report::note(&format!(
                    "{} is as it was, and this command has not checked it",
                    shown(file)
                ));
            }
        }
        Ok(())
    }
}
