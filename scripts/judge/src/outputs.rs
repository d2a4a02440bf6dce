//! `judge test --output-dir`: what each case printed, as a file.

use crate::files::{self, Change};
use anyhow::Result;
use judge_kit::fingerprint::Fingerprint;
use std::fs;
use std::path::Path;

/// An output can have no line that says what it is. So this file beside a problem's outputs has
/// the hash of each, and goes wherever they go.
const HASHES: &str = ".hashes";

pub fn keep(folder: &Path, problem: &str, case: &str, output: &[u8]) -> Result<()> {
    let folder = folder.join(plain(problem));
    let mut file = folder.clone();
    file.extend(format!("{case}.txt").split('/').map(plain));

    let hashes = fs::read_to_string(folder.join(HASHES)).unwrap_or_default();
    let hash = |bytes: &[u8]| Fingerprint::of(bytes).to_string();
    let is_an_output = |bytes: &[u8]| hashes.contains(&hash(bytes));
    files::apply(&file, Change::Output(output, &is_an_output))?;
    if !is_an_output(output) {
        let hashes = format!("{hashes}{}\n", hash(output));
        files::apply(&folder.join(HASHES), Change::Edit(hashes.as_bytes()))?;
    }
    Ok(())
}

/// A name from another tool's file may hold anything, and must not lead out of the folder.
fn plain(name: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_+.".contains(letter);
    name.replace(|letter| !is_plain(letter), "-").replace("..", "--")
}
