//! Reading files as people save them, and knowing which have been read.

use anyhow::{Context, Result, ensure};
use encoding_rs::{Encoding, UTF_8};
use std::collections::BTreeSet;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;

const LARGEST_FILE: u64 = 1 << 30;

static READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
static NEWLY_READ: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// Every file that this process has depended on so far: what it must not overwrite, and should watch.
pub fn files_read() -> Vec<PathBuf> {
    READ.lock().unwrap().iter().cloned().collect()
}

/// Those of [`files_read`] that were read since the last call, for a caller that keeps an index.
pub fn take_newly_read() -> BTreeSet<PathBuf> {
    std::mem::take(&mut NEWLY_READ.lock().unwrap())
}

/// Adds a file that another program reads for us to [`files_read`].
pub fn note_as_read(path: &Path) {
    let Ok(path) = path::absolute(path) else { return };
    READ.lock().unwrap().insert(path.clone());
    NEWLY_READ.lock().unwrap().insert(path);
}

/// A file's bytes, with UTF-16 turned into UTF-8 and no byte order mark.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    note_as_read(path);
    let read = || {
        let metadata = fs::metadata(path)?;
        ensure!(metadata.is_file(), "it is not a file");
        ensure!(metadata.len() <= LARGEST_FILE, "it is larger than 1 GiB");
        decode(fs::read(path)?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// As [`read`], for a file that has to be text. CRLF becomes LF.
pub fn read_string(path: &Path) -> Result<String> {
    let text = String::from_utf8(read(path)?);
    Ok(text.with_context(|| format!("{} is not UTF-8", path.display()))?.replace("\r\n", "\n"))
}

/// Tells from a file's first bytes whether [`read`] would change it.
pub(crate) fn has_byte_order_mark(start: &[u8]) -> bool {
    Encoding::for_bom(start).is_some()
}

/// Bytes with no mark stay as they are, since an input need not be UTF-8.
fn decode(bytes: Vec<u8>) -> Result<Vec<u8>> {
    if !has_byte_order_mark(&bytes) {
        return Ok(bytes);
    }
    let (text, encoding, is_broken) = UTF_8.decode(&bytes);
    ensure!(!is_broken, "its {} is broken", encoding.name());
    Ok(text.into_owned().into_bytes())
}
