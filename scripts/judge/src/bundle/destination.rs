//! Where a bundle goes, and the care that no other file is lost on the way.

use crate::find::{Home, Problem, Project};
use crate::out::{outln, to_stderr};
use crate::paths::{is_same, real, shown};
use crate::{cli, files, report};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use judge_kit::text;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// What a package or a workspace is made of, besides its problems' cases.
const PARTS: [&str; 9] = [
    "src",
    "tests",
    "examples",
    "checkers",
    "interactors",
    "generators",
    "validators",
    "samples",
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
        let folder = match &problem.binary {
            Some(binary) if problem.name != problem.id && !binary.options.lone_files => {
                Path::new(&binary.package).join(&problem.id)
            }
            Some(binary) => binary.name.clone().into(),
            None => problem.id.clone().into(),
        };
        let usual = problem.home.target.join("submit").join(folder).join("main.rs");
        let destination =
            Destination { usual, chosen: options.output.clone(), home: problem.home.clone() };
        if let Some(file) = destination.others_file() {
            ensure!(!file.is_dir(), "{} is a folder; choose a file", shown(&file));
            let is_setting = file
                .file_name()
                .is_some_and(|name| SETTINGS.iter().any(|known| name.eq_ignore_ascii_case(known)));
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

    /// Fails if the chosen file is one that the command has read.
    pub fn refuse_if_read(&self) -> Result<()> {
        let mut read = text::files_read();
        // Any file in a folder of lone files is read for its header, an earlier bundle too.
        read.retain(|file| !self.home.is_bundle(file));
        self.refuse_if_among(&read)
    }

    /// `-o` replaces its file, so it may not name one of these or a file in them.
    pub fn refuse_if_among(&self, parts: &[PathBuf]) -> Result<()> {
        let Some((file, _)) = self.existing() else { return Ok(()) };
        let parts = parts.iter().unique().filter(|part| part.exists());
        let is_part =
            parts.cartesian_product(file.ancestors()).any(|(part, above)| is_same(part, above));
        ensure!(!is_part, "{} is part of the project; choose another file", shown(&file));
        Ok(())
    }

    pub fn write(&self, text: &str) -> Result<()> {
        if self.is_stdout() {
            let mut stdout = io::stdout();
            stdout
                .write_all(text.as_bytes())
                .and_then(|()| stdout.flush())
                .context("cannot write the bundle")?;
            to_stderr(format_args!("{} bytes; ", text.len()));
            return Ok(());
        }
        let file = self.chosen.as_ref().unwrap_or(&self.usual);
        files::replace(file, text)?;
        if self.chosen.is_some() {
            self.home.note_bundle(file, text)?;
        }
        outln!("{}  {} bytes", shown(file), text.len());
        Ok(())
    }

    /// Removes an older bundle, which must not pass for a new one.
    pub fn withdraw(&self) -> Result<()> {
        if let Some(file) = self.others_file().filter(|file| file.is_file()) {
            report::note(&format!(
                "{} is as it was, and is not this solution's bundle",
                shown(&file)
            ));
        }
        let ours = self.existing().filter(|(_, is_ours)| *is_ours).map(|(file, _)| file);
        for file in
            ours.iter().chain([&self.usual]).filter(|file| file.is_file() && !file.is_symlink())
        {
            fs::remove_file(file).with_context(|| format!("cannot remove {}", shown(file)))?;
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
            .flat_map(|problem| problem.places().into_iter().chain([problem.source.clone()])),
    );
    parts.extend(
        packages
            .iter()
            .flat_map(|package| &package.targets)
            .map(|target| target.src_path.clone().into()),
    );
    parts.extend(libraries);
    let judges = &problem.home.judges;
    parts.extend(judges.all().iter().filter_map(|judge| judges.setup(judge).template));
    // A solution may name it in `#[path]` or `include!`, or as its checker.
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    for problem in problems {
        let text = fs::read_to_string(&problem.source).unwrap_or_default();
        let words = text.split(['"', '\'', ' ', '\r', '\n']).filter(|word| word.ends_with(&*name));
        parts.extend(words.flat_map(|word| {
            [problem.source.with_file_name("").join(word), problem.folder.join(word)]
        }));
    }
    parts
}
