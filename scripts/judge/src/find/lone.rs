//! Source files that no manifest knows.

use super::found::holds_a_bundle;
use super::home::Home;
use super::problem::{LonePackage, Problem, is_a_helpers_name};
use anyhow::Result;
use itertools::Itertools;
use judge_kit::samples;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use walkdir::WalkDir;

/// How many folders down to look.
const DEEPEST: usize = 4;
/// Folders that hold no solutions.
const SKIPPED: [&str; 4] = ["target", "checkers", "interactors", "samples"];
const TEST_FOLDERS: [&str; 2] = ["test", "tests"];

/// Tells whether a path within a package leads through a folder for cases, helpers or a library.
pub fn is_for_other_files(path: &Path) -> bool {
    let names = SKIPPED.iter().chain(&TEST_FOLDERS).chain(&["src"]);
    names.cartesian_product(path).any(|(name, part)| part == *name)
}

/// Tells whether a folder of this name is hidden, or is for builds, cases or helpers.
pub fn holds_no_solutions(name: &OsStr) -> bool {
    let mut names = SKIPPED.iter().chain(&TEST_FOLDERS);
    name.as_encoded_bytes().starts_with(b".") || names.any(|skipped| name == *skipped)
}

/// What lies in a folder and below it, but not inside another package.
#[derive(Default)]
pub struct Loose {
    pub sources: Vec<PathBuf>,
    pub manifests: Vec<PathBuf>,
}

pub fn look_in(folder: &Path) -> Loose {
    let mut loose = Loose::default();
    let mut walk =
        WalkDir::new(folder).min_depth(1).max_depth(DEEPEST).sort_by_file_name().into_iter();
    while let Some(entry) = walk.next() {
        let Ok(entry) = entry else { continue };
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy());
        let is_skipped = name.starts_with('.') || SKIPPED.contains(&&*name);
        let manifest = path.join("Cargo.toml");
        if entry.file_type().is_dir() && (is_skipped || manifest.is_file()) {
            walk.skip_current_dir();
            if !is_skipped {
                loose.manifests.push(manifest);
            }
        } else if !is_skipped && name.ends_with(".rs") && path.is_file() {
            loose.sources.push(path.into());
        }
    }
    loose
}

/// A `main.rs` goes by its folder's name, and so does a `mod.rs` that is a program.
pub fn id_of(source: &Path) -> String {
    let is_nameless = source.ends_with("main.rs") || source.ends_with("mod.rs") && has_main(source);
    let name =
        if is_nameless { source.parent().and_then(Path::file_name) } else { source.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// The `main` of an example in a comment does not count.
pub fn has_main(source: &Path) -> bool {
    let bytes = fs::read(source).unwrap_or_default();
    let is_main = |line: &str| line.contains("fn main") && !line.trim_start().starts_with("//");
    String::from_utf8_lossy(&bytes).lines().any(is_main)
}

/// The problem of a file that has its cases beside it. The file need not exist yet.
pub fn problem(source: &Path, home: Arc<Home>) -> Problem {
    let folder = source.parent().unwrap_or(source);
    let id = id_of(source);
    let stem = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let alias = if stem == id { None } else { Some(stem) };

    let mut candidates = vec![folder.join("samples").join(&id)];
    candidates.extend(alias.iter().map(|alias| folder.join("samples").join(alias)));
    // In a folder above, `samples/a` may be another contest's, so it counts only if it is there,
    // and has no `a.rs` of its own.
    let above = samples::folder(folder, "".as_ref(), &id);
    if above.is_dir() && !has_nearer_solution(&above, source, &id) {
        candidates.push(above);
    }
    let existing = candidates.iter().find(|samples| samples.is_absolute() && samples.is_dir());

    let names = home.names_in(folder);
    let is_another_solution = |name: &String| {
        let Some(stem) = name.strip_suffix(".rs") else { return false };
        let file = folder.join(name);
        let is_for_help = is_a_helpers_name(stem) || stem == "template";
        file != source && !is_for_help && !holds_a_bundle(&file)
    };
    let is_alone = source.ends_with("main.rs") || !names.iter().any(is_another_solution);
    let mut problem = Problem {
        name: id.clone(),
        id,
        alias,
        source: source.into(),
        folder: folder.into(),
        samples: existing.unwrap_or(&candidates[0]).clone(),
        home,
        lesson: None,
        binary: None,
        package: None,
        has_namesake: false,
        shares_samples_with: None,
        dependencies: Arc::default(),
        own_folder: if is_alone { Some(folder.into()) } else { None },
        neighbours: names
            .iter()
            .filter_map(|name| Some(name.strip_suffix(".rs")?.into()))
            .collect(),
        metadata: Arc::default(),
    };
    problem.respell_samples();
    problem
}

/// Tells whether a case folder above `source` is that of another solution with the same id.
fn has_nearer_solution(samples: &Path, source: &Path, id: &str) -> bool {
    let top = samples.with_file_name("").with_file_name("");
    for folder in source.ancestors().skip(1).take_while(|folder| folder.starts_with(&top)) {
        for solutions in ["", "src/bin", "examples"].map(|place| folder.join(place)) {
            for file in [solutions.join(format!("{id}.rs")), solutions.join(id).join("main.rs")] {
                if file != source && file.exists() {
                    return true;
                }
            }
        }
    }
    false
}

/// Where a lone file's cases are its own alone. A folder above it may serve another contest too.
pub fn own_samples(problem: &Problem) -> PathBuf {
    if problem.samples.starts_with(&problem.folder) {
        problem.samples.clone()
    } else {
        problem.folder.join("samples").join(&problem.id)
    }
}

/// The same as [`problem`], for a file in a package that `judge init` has made.
pub fn in_package(source: &Path, home: &Arc<Home>, package: &Arc<LonePackage>) -> Result<Problem> {
    let problem = problem(source, home.seen_from(source.parent().unwrap_or(source))?);
    Ok(Problem {
        package: Some(package.clone()),
        dependencies: package.dependencies.clone(),
        ..problem
    })
}

pub fn at(source: &Path) -> Result<Problem> {
    Ok(problem(source, Home::of_folder(source.parent().unwrap_or(source))?))
}

/// The problems of those of some files that are no bundles.
pub fn problems(sources: &[PathBuf]) -> Result<Vec<Problem>> {
    let mut problems: Vec<Problem> = Vec::new();
    for source in sources {
        let problem = match problems.last() {
            Some(last) if Some(&*last.folder) == source.parent() => {
                problem(source, last.home.clone())
            }
            _ => at(source)?,
        };
        if !problem.is_bundle() {
            problems.push(problem);
        }
    }
    Ok(problems)
}
