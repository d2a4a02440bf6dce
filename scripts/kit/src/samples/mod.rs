//! The cases in a folder, by any of the usual ways to pair an input with its answer.

mod names;

use crate::case::{Data, TestCase};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use names::{Half, Role, Style, classify, looks_like_a_case};
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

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
    let is_called_in = folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("in"));
    let listing = pair_up(folder, files.clone());
    if !is_called_in || listing.cases.iter().any(|case| case.answer.is_some()) {
        return Ok(listing);
    }
    // It holds only inputs, so the answers are in a folder beside it.
    let mut files = files;
    for answers in ["ans", "out"] {
        files.extend(self::files(&folder.with_file_name(answers))?);
    }
    Ok(pair_up(&folder.with_file_name(""), files))
}

/// The cases that some files below `folder` make.
pub fn pair_up(folder: &Path, files: Vec<PathBuf>) -> Listing {
    let mut listing = Listing::default();
    let mut pairs: BTreeMap<(String, Style), Vec<(Role, PathBuf)>> = BTreeMap::new();
    let stems = files.iter().map(|file| file.with_extension("")).counts();
    for file in files {
        let relative = file.strip_prefix(folder).unwrap_or(&file);
        let relative = relative.iter().map(|part| part.to_string_lossy()).join("/");
        match classify(&relative, stems[&file.with_extension("")] > 1) {
            Some(Half { case, style, role }) => {
                pairs.entry((case, style)).or_default().push((role, file))
            }
            None if looks_like_a_case(&file) => listing.unused.push(file),
            None => {}
        }
    }
    let is_polygon = pairs.iter().all(|((_, style), _)| *style == Style::Polygon)
        || pairs.iter().any(|((_, style), files)| *style == Style::Polygon && files.len() > 1);
    for ((name, style), mut files) in pairs {
        files.sort();
        let mut take = |wanted: &[Role]| {
            files.iter().position(|(role, _)| wanted.contains(role)).map(|at| files.remove(at).1)
        };
        let (input, answer) = (take(&[Role::Input]), take(&[Role::Answer, Role::Output]));
        listing.unused.extend(files.into_iter().map(|(_, file)| file));
        // Alone, these are more often somebody's scratch files than half of a case.
        let is_scratch = match style {
            Style::Prefix => name.to_lowercase().ends_with("input"),
            Style::Polygon => !is_polygon,
            _ => false,
        };
        if is_scratch && (input.is_none() || answer.is_none()) {
            listing.unused.extend(input.or(answer));
            continue;
        }
        let answer_file = input.as_deref().map(|input| style.answer_file(input));
        let case = TestCase::new(name, input.map(Data::File), answer.map(Data::File));
        listing.cases.push(TestCase { answer_file, ..case });
    }
    listing
        .cases
        .sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.name.cmp(&b.name)));
    listing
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
