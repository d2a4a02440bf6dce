//! The one way in which the tool writes or removes a file that the user may care about.

use crate::find::user_cache;
use crate::paths::{real, shown};
use anyhow::{Context, Result, ensure};
use judge_kit::fingerprint::Fingerprint;
use judge_kit::text;
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use tempfile::NamedTempFile;

#[derive(Clone, Copy)]
pub enum Change<'a> {
    /// A new file, which is the user's from then on. It replaces nothing.
    Create(&'a [u8]),
    /// A result, such as a bundle. It replaces only an earlier one that nobody has changed.
    Output(&'a [u8]),
    /// Removes such a result.
    Withdraw,
    /// A new text for a file that the user asked the tool to edit, or for one in its own folders.
    Edit(&'a [u8]),
}

/// No file is ever seen half written.
pub fn apply(file: &Path, change: Change) -> Result<()> {
    if let Change::Output(_) | Change::Withdraw = change {
        check_replaceable(file)?;
    }
    let done = match change {
        Change::Create(bytes) => create(file, bytes),
        Change::Output(bytes) | Change::Edit(bytes) => replace(file, bytes),
        Change::Withdraw => fs::remove_file(real(file)),
    };
    done.with_context(|| format!("cannot write {}", shown(file)))?;
    if let Change::Output(bytes) = change {
        apply(&record(file)?, Change::Edit(Fingerprint::of(bytes).to_string().as_bytes()))?;
    }
    Ok(())
}

/// Fails unless an [`Change::Output`] may go there. A device or an empty file has nothing to lose.
pub fn check_replaceable(file: &Path) -> Result<()> {
    let (name, Ok(old)) = (shown(file), real(file).metadata()) else { return Ok(()) };
    ensure!(!old.is_dir(), "{name} is a folder; choose a file");
    let was_read = text::was_read(file) || text::was_read(&real(file));
    ensure!(!was_read, "{name} is one of the files that this command reads; choose another");
    ensure!(
        !old.is_file() || old.len() == 0 || is_output(file),
        "{name} has text that the tool did not write; move or delete it, or choose another file"
    );
    Ok(())
}

/// Tells whether the tool wrote this file as a result, and it has not changed since.
pub fn is_output(file: &Path) -> bool {
    let Ok(Ok(written)) = record(file).map(fs::read_to_string) else { return false };
    file.is_file() && Fingerprint::of_file(file).is_ok_and(|now| now.to_string() == written)
}

fn record(file: &Path) -> Result<PathBuf> {
    Ok(user_cache()?.join("written").join(Fingerprint::of_path(&real(file)).to_string()))
}

fn create(file: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(file, bytes)?.persist_noclobber(file)?;
    Ok(())
}

/// Replaces a file, or what it links to, and keeps its permissions.
fn replace(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = file.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device, such as `/dev/stdout`.
        return fs::write(file, bytes);
    } else if fs::read(file).is_ok_and(|old| old == bytes) {
        // A new time would make Cargo build again.
        return Ok(());
    }
    let file = real(file);
    let draft = draft(&file, bytes)?;
    if let Some(permissions) = old.map(|old| old.permissions()) {
        if permissions.readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(permissions)?;
    }
    draft.persist(file)?;
    Ok(())
}

fn draft(file: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path::absolute(file)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    Ok(draft)
}
