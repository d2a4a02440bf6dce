//! The list of files that rustc, Cargo or a C++ compiler has read. Each writes it as a makefile.

use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The files after the colon of the first rule.
pub fn files(makefile: &Path) -> Result<Vec<PathBuf>> {
    let text = fs::read_to_string(makefile)
        .with_context(|| format!("cannot read {}", makefile.display()))?;
    let text = text.replace("\r\n", "\n").replace("\\\n", " ");
    let rule = text.lines().next().unwrap_or_default();
    let (_, files) = rule.split_once(": ").unwrap_or_default();
    // No path holds a zero byte, so one can stand in for the spaces within a path.
    let files = files.replace("\\ ", "\0").replace("\\#", "#").replace("$$", "$");
    Ok(files.split_ascii_whitespace().map(|file| file.replace('\0', " ").into()).collect())
}
