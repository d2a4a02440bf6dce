//! The cases in a folder.

mod names;
mod near;
mod pairs;
mod words;

pub use names::{looks_like_a_case, names_a_half};
pub use near::note_near_misses;
pub use pairs::pair_up;

use crate::case::TestCase;
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use words::{Family, Role, WORDS};

#[derive(Default)]
pub struct Listing {
    /// In natural order.
    pub cases: Vec<TestCase>,
    /// Files that look like a part of a case, and are not one.
    pub unused: Vec<PathBuf>,
}

/// `samples/ID` in a package's folder, or in the nearest folder above that has `samples`.
pub fn folder(package: &Path, root: &Path, id: &str) -> PathBuf {
    let above = package.ancestors().take_while(|dir| dir.starts_with(root));
    let samples = above.map(|dir| dir.join("samples")).find(|samples| samples.is_dir());
    samples.unwrap_or_else(|| root.join("samples")).join(id)
}

/// What `folder` and its subfolders hold, linked ones too. A missing folder holds nothing.
pub fn list(folder: &Path) -> Result<Listing> {
    let files = files(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let listing = pair_up(folder, files.clone());
    let name = folder.file_name().unwrap_or_default();
    // A letter is the folder of a problem, as in `samples/i`.
    let words =
        |role| WORDS.iter().filter(move |it| it.role == role && it.family != Family::Letter);
    let is_for_inputs = words(Role::Input).any(|word| name.eq_ignore_ascii_case(word.text));
    if !is_for_inputs || listing.cases.iter().any(|case| case.answer.is_some()) {
        return Ok(listing);
    }
    // It holds only inputs, so the answers are in a folder beside it.
    let mut files = files;
    for answers in words(Role::Answer).map(|word| folder.with_file_name(word.text)) {
        if answers.is_dir() {
            files.extend(self::files(&answers)?);
        }
    }
    Ok(pair_up(&folder.with_file_name(""), files))
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut visited) = (Vec::new(), HashSet::new());
    if !folder.exists() {
        return Ok(files);
    }
    ensure!(folder.is_dir(), "it is not a folder");
    // Hidden files include the `._1.in` that macOS leaves in archives.
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let walk = walk.filter_entry(|entry| {
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        !is_hidden
            && (!entry.file_type().is_dir() || visited.insert(entry.path().canonicalize().ok()))
    });
    for entry in walk {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path() {
                // A broken link fails when it is read, if it is part of a case.
                Some(link) if link.is_symlink() && !link.exists() => files.push(link.into()),
                _ => return Err(error.into()),
            },
        }
    }
    Ok(files)
}
