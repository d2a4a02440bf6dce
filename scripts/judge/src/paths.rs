//! Paths as the system knows them, and as the user sees them.

use itertools::Itertools;
use judge_kit::printable::escape;
use std::env;
use std::path::{self, Component, MAIN_SEPARATOR_STR, Path, PathBuf};

/// The absolute path with no links and no `..`, whether or not all of it exists.
pub fn real(file: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path::absolute(file).unwrap_or(file.into()).components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        if real.is_symlink() {
            real = dunce::canonicalize(&real).unwrap_or(real);
        }
    }
    real
}

/// Tells whether two paths lead to one file, through any link and in any letter case that works.
pub fn is_same(one: &Path, other: &Path) -> bool {
    one == other || same_file::is_same_file(one, other).unwrap_or(false)
}

/// A path as the user would type it from here, with the system's own kind of slash.
pub fn shown(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(here).unwrap_or(path).to_string_lossy();
    if path.is_empty() { ".".into() } else { escape(&path.replace('/', MAIN_SEPARATOR_STR)) }
}

/// rustc's messages and a panic name a file from the workspace's `root`. This names it from here,
/// so that a terminal or an editor can open each `file.rs:line`.
pub fn clickable(text: &str, root: &Path) -> String {
    const LEAD_INS: [&str; 3] = ["--> ", "::: ", "at "];
    // rustc ends the colour of its arrow just before the path.
    const PLAIN: &str = "\x1b[0m";
    let mut mended = String::new();
    for line in text.split_inclusive('\n') {
        let file = line.find(".rs:").and_then(|dot| {
            let before = &line[..dot + ".rs".len()];
            let mut starts =
                LEAD_INS.iter().filter_map(|lead| Some(before.find(lead)? + lead.len()));
            starts.find_map(|start| {
                let file = before[start..].trim_start_matches(PLAIN);
                root.join(file).is_file().then_some(file)
            })
        });
        match file {
            Some(file) => mended += &line.replacen(file, &shown(&real(&root.join(file))), 1),
            None => mended += line,
        }
    }
    mended
}

/// Up to `most` of these files on one line, and then how many more there are.
pub fn first_few(files: &[PathBuf], most: usize) -> String {
    let mut list = files.iter().take(most).map(|file| shown(file)).join(", ");
    if files.len() > most {
        list += &format!(" and {} more", files.len() - most);
    }
    list
}
