//! `judge test --output-dir`: what each case printed, as a file.

use crate::files::{self, Change};
use anyhow::Result;
use judge_kit::fingerprint::Fingerprint;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

/// An output can have no line that says what it is. So this file beside a problem's outputs has
/// the hash of each, and goes wherever they go.
const HASHES: &str = ".hashes";

pub struct Outputs<'a> {
    folder: &'a Path,
    /// The lines of each problem's [`HASHES`], which is read once.
    hashes: HashMap<PathBuf, HashSet<String>>,
}

impl<'a> Outputs<'a> {
    pub fn new(folder: &'a Path) -> Self {
        Outputs { folder, hashes: HashMap::new() }
    }

    pub fn keep(&mut self, problem: &str, case: &str, output: &[u8]) -> Result<()> {
        let folder = self.folder.join(plain(problem));
        let mut file = folder.clone();
        file.extend(format!("{case}.txt").split('/').map(plain));

        let record = folder.join(HASHES);
        let hashes = self.hashes.entry(folder).or_insert_with(|| {
            fs::read_to_string(&record).unwrap_or_default().lines().map(String::from).collect()
        });
        let hash = |bytes: &[u8]| Fingerprint::of(bytes).to_string();
        files::apply(&file, Change::Output(output, &|old| hashes.contains(&hash(old))))?;
        let new = hash(output);
        if hashes.insert(new.clone()) {
            files::apply(&record, Change::Append(format!("{new}\n").as_bytes()))?;
        }
        Ok(())
    }
}

/// A name from another tool's file may hold anything, and must not lead out of the folder.
fn plain(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_+.".contains(letter);
    name.replace(|letter| !is_plain(letter), "-").replace("..", "--")
}
