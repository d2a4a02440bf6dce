//! Where a bundle goes, and the care that no other file is lost on the way.

use crate::files::{self, real};
use crate::find::{Home, Problem, Project};
use crate::{cli, report};
use anstream::{eprint, println};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a package or a workspace is made of.
const PARTS: [&str; 10] = [
    "src",
    "tests",
    "checkers",
    "interactors",
    "generators",
    "samples",
    "test",
    "testcases",
    ".cph",
    ".cargo",
];
const SETTINGS: [&str; 5] = ["Cargo.toml", "Cargo.lock", "judges.toml", "compete.toml", "build.rs"];

pub struct Destination {
    /// Under `target`, where only the tool writes.
    usual: PathBuf,
    chosen: Option<PathBuf>,
    home: Arc<Home>,
}

impl Destination {
    pub fn new(project: &Project, problem: &Problem, options: &cli::Bundle) -> Result<Destination> {
        let has_namesake = problem.name != problem.id && !problem.is_lone();
        let folder = if has_namesake {
            format!("{}/{}", problem.binary()?.package, problem.id)
        } else {
            problem.id.clone()
        };
        let usual = problem.home.target.join("submit").join(folder).join("main.rs");
        let destination =
            Destination { usual, chosen: options.output.clone(), home: problem.home.clone() };
        if let Some(file) = destination.others_file() {
            ensure!(!file.is_dir(), "{} is a folder; choose a file", file.display());
            let is_setting =
                file.file_name().is_some_and(|name| SETTINGS.iter().any(|known| name == *known));
            let mut parts = parts(project, problem, &file);
            parts.extend(options.dir.clone().into_iter().chain(is_setting.then_some(file)));
            destination.refuse_if_among(&parts)?;
        }
        Ok(destination)
    }

    fn is_stdout(&self) -> bool {
        self.chosen.as_deref() == Some(Path::new("-"))
    }

    /// The chosen file if it exists, and whether it is still as the tool wrote it.
    fn existing(&self) -> Option<(PathBuf, bool)> {
        let file = real(self.chosen.as_ref().filter(|_| !self.is_stdout())?);
        let is_ours = self.home.is_bundle(&file);
        file.exists().then_some((file, is_ours))
    }

    fn others_file(&self) -> Option<PathBuf> {
        self.existing().filter(|(_, is_ours)| !is_ours).map(|(file, _)| file)
    }

    /// `-o` replaces its file, so it may not name one of these or a file in them.
    pub fn refuse_if_among(&self, parts: &[PathBuf]) -> Result<()> {
        let Some((file, _)) = self.existing() else { return Ok(()) };
        let is_part = parts.iter().any(|part| file.starts_with(real(part)));
        ensure!(!is_part, "{} is part of the project; choose another file", report::path(&file));
        Ok(())
    }

    pub fn write(&self, text: &str) -> Result<()> {
        if self.is_stdout() {
            io::stdout().write_all(text.as_bytes()).context("cannot write the bundle")?;
            eprint!("{} bytes; ", text.len());
            return Ok(());
        }
        let file = self.chosen.as_ref().unwrap_or(&self.usual);
        files::replace(file, text)?;
        if self.chosen.is_some() {
            self.home.note_bundle(file, text)?;
        }
        println!("{}  {} bytes", report::path(file), text.len());
        Ok(())
    }

    /// Removes an older bundle, which must not pass for a new one.
    pub fn withdraw(&self) -> Result<()> {
        if let Some(file) = self.others_file().filter(|file| file.is_file()) {
            report::note(&format!(
                "{} is as it was, and is not this solution's bundle",
                report::path(&file)
            ));
        }
        let ours = self.existing().filter(|(_, is_ours)| *is_ours).map(|(file, _)| file);
        for file in
            ours.iter().chain([&self.usual]).filter(|file| file.is_file() && !file.is_symlink())
        {
            fs::remove_file(file).with_context(|| format!("cannot remove {}", file.display()))?;
        }
        Ok(())
    }
}

/// The files and folders that the project is known to be made of, before anything is built.
fn parts(project: &Project, problem: &Problem, file: &Path) -> Vec<PathBuf> {
    let contents = project.contents().ok();
    let problems = contents.iter().flat_map(|contents| &contents.problems);
    let problems = problems.chain([problem]).collect_vec();
    let packages = contents
        .iter()
        .flat_map(|contents| &contents.metadata)
        .flat_map(|metadata| &metadata.packages)
        .collect_vec();
    let libraries = packages
        .iter()
        .flat_map(|package| &package.dependencies)
        .filter_map(|used| Some(PathBuf::from(used.path.clone()?)));
    let libraries =
        libraries.filter(|library| !problem.home.target.starts_with(library)).collect_vec();
    let folders = packages.iter().map(|package| package.manifest_path.with_file_name("").into());
    let folders = folders.chain([problem.folder.clone(), problem.home.root.clone()]);
    let mut parts = folders
        .cartesian_product(PARTS)
        .map(|(folder, part): (PathBuf, _)| folder.join(part))
        .collect_vec();
    parts.extend(
        problems
            .iter()
            .flat_map(|problem| problem.case_folders().into_iter().chain([problem.source.clone()])),
    );
    parts.extend(
        packages
            .iter()
            .flat_map(|package| &package.targets)
            .map(|target| target.src_path.clone().into()),
    );
    parts.extend(libraries);
    // A solution may name it in `#[path]` or `include!`, or as its checker.
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    for problem in problems {
        let text = fs::read_to_string(&problem.source).unwrap_or_default();
        let words = text.split(['"', ' ', '\r', '\n']).filter(|word| word.ends_with(&*name));
        parts.extend(words.flat_map(|word| {
            [problem.source.with_file_name("").join(word), problem.folder.join(word)]
        }));
    }
    parts
}
