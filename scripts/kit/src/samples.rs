//! The cases in a folder.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// `NAME.in` with `NAME.out` or `NAME.ans`. A case that lacks either cannot pass.
pub struct Case {
    pub name: String,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
}

/// `samples/ID` in a package's folder, or in the nearest folder above that has `samples`.
pub fn folder(package: &Path, root: &Path, id: &str) -> PathBuf {
    let above = package.ancestors().take_while(|dir| dir.starts_with(root));
    let samples = above.map(|dir| dir.join("samples")).find(|samples| samples.is_dir());
    samples.unwrap_or_else(|| root.join("samples")).join(id)
}

/// The cases in `folder` and its subfolders, in natural order. Finding none is an error.
pub fn cases(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    if folder.exists() {
        collect(folder, "", &mut cases)
            .with_context(|| format!("cannot list {}", folder.display()))?;
    }
    ensure!(!cases.is_empty(), "no samples: put NAME.in and NAME.out in {}", folder.display());
    cases.sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.name.cmp(&b.name)));
    Ok(cases)
}

fn collect(folder: &Path, prefix: &str, cases: &mut Vec<Case>) -> Result<()> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Hidden files include the `._1.in` that macOS leaves in archives.
        if name.starts_with('.') {
            continue;
        } else if entry.file_type()?.is_dir() {
            collect(&entry.path(), &format!("{prefix}{name}/"), cases)?;
        } else if let Some((stem, extension)) = name.rsplit_once('.') {
            files.push((format!("{prefix}{stem}"), (extension.to_lowercase(), entry.path())));
        }
    }
    for (name, files) in files.into_iter().sorted().into_group_map() {
        let with = |wanted: &str| {
            files.iter().find(|(extension, _)| extension == wanted).map(|(_, path)| path.clone())
        };
        // Beside a `.ans`, a `.out` is usually what some program printed.
        let (input, answer) = (with("in"), with("ans").or_else(|| with("out")));
        if input.is_some() || answer.is_some() {
            cases.push(Case { name, input, answer });
        }
    }
    Ok(())
}
