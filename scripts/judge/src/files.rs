//! Writing files so that none is ever seen half written.

use anyhow::{Context, Result};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write};
use std::path::{self, Component, Path, PathBuf};
use tempfile::NamedTempFile;

/// Replaces a file, or what it links to, and keeps its permissions.
pub fn replace(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let write = || match fs::metadata(file) {
        // A device, such as `/dev/stdout`.
        Ok(old) if !old.is_file() => fs::write(file, &bytes),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        old => {
            let (file, draft) = (real(file), draft(&real(file), bytes.as_ref())?);
            old.map_or(Ok(()), |old| draft.as_file().set_permissions(old.permissions()))?;
            Ok(draft.persist(file).map(drop)?)
        }
    };
    write().with_context(|| format!("cannot write {}", file.display()))
}

/// Fails if the file exists.
pub fn create(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let created = draft(file, bytes.as_ref()).and_then(|draft| Ok(draft.persist_noclobber(file)?));
    created.map(drop).with_context(|| format!("cannot create {}", file.display()))
}

/// Leaves a file that is already right alone, so that Cargo does not build again.
pub fn update(file: &Path, text: &str) -> Result<()> {
    if fs::read(file).is_ok_and(|old| old == text.as_bytes()) {
        Ok(())
    } else {
        replace(file, text)
    }
}

fn draft(file: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path::absolute(file)?.with_file_name("");
    fs::create_dir_all(&folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    Ok(draft)
}

/// The absolute path with no links and no `..`, whether or not all of it exists.
pub fn real(file: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in path::absolute(file).unwrap_or(file.into()).components() {
        match part {
            Component::ParentDir => drop(real.pop()),
            _ => real.push(part),
        }
        if real.is_symlink() {
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}

/// A short name for a value, to keep in a cache.
pub fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
