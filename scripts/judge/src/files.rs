//! Writing files so that none is ever seen half written.

use crate::paths::{real, shown};
use anyhow::{Context, Result};
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path};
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
    write().with_context(|| format!("cannot write {}", shown(file)))
}

/// Fails if the file exists.
pub fn create(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let created = draft(file, bytes.as_ref()).and_then(|draft| Ok(draft.persist_noclobber(file)?));
    created.map(drop).with_context(|| format!("cannot create {}", shown(file)))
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
