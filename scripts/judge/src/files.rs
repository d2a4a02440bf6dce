//! The one way in which the tool writes or removes a file that the user may care about. Each kind
//! of [`Change`] has its own safeguard.

use crate::paths::{is_same, real, shown};
use crate::report;
use anyhow::{Context, Result, ensure};
use judge_kit::text;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;
use tempfile::NamedTempFile;

#[derive(Clone, Copy)]
pub enum Change<'a> {
    /// A new file, which is the user's from then on. It replaces nothing.
    Create(&'a [u8]),
    /// A result, such as a bundle. It replaces an earlier result, keeps a copy of any other text,
    /// and refuses a file that the command has read.
    Output(&'a [u8], IsResult<'a>),
    /// Removes an earlier result. It leaves any other text, and a file that the command has read.
    Withdraw(IsResult<'a>),
    /// Replaces a file, and keeps no copy. It is for the tool's own files, and for one such as
    /// Cargo.toml, whose new text the caller has made from the old.
    Edit(&'a [u8]),
    /// More text at the end of a record that the tool keeps.
    Append(&'a [u8]),
}

/// Tells from a file's bytes whether they are a result that nobody has changed.
pub type IsResult<'a> = &'a dyn Fn(&[u8]) -> bool;

/// The [`IsResult`] of a bundle.
pub fn is_unchanged_bundle(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok_and(judge_bundler::is_unchanged_bundle)
}

/// Each change is atomic, except for [`Change::Append`] and a write to a device.
pub fn apply(file: &Path, change: Change) -> Result<()> {
    if let Change::Output(..) = change {
        check_replaceable(file)?;
    }
    let done = match change {
        Change::Create(bytes) => create(file, bytes),
        Change::Output(bytes, is_result) => output(file, bytes, is_result),
        Change::Withdraw(is_result) => withdraw(file, is_result),
        Change::Edit(bytes) => replace(file, bytes),
        Change::Append(bytes) => append(file, bytes),
    };
    done.with_context(|| format!("cannot write {}", shown(file)))
}

/// Creates new files that belong together, such as an input and its answer: all of them, or none.
pub fn create_all(files: &[(PathBuf, &[u8])]) -> Result<()> {
    let failure = |file: &Path| format!("cannot write {}", shown(file));
    // A full disk shows here, while no file has its name yet.
    let mut drafts = Vec::new();
    for (file, bytes) in files {
        drafts.push(draft(file, bytes).with_context(|| failure(file))?.into_temp_path());
    }
    for (done, (draft, (file, _))) in drafts.into_iter().zip(files).enumerate() {
        if let Err(refusal) = draft.persist_noclobber(file) {
            for (created, _) in &files[..done] {
                let _ = fs::remove_file(created);
            }
            return Err(refusal.error).context(failure(file));
        }
    }
    Ok(())
}

/// Fails unless a [`Change::Output`] may go there.
pub fn check_replaceable(file: &Path) -> Result<()> {
    let name = shown(file);
    ensure!(!real(file).is_dir(), "{name} is a folder; choose a file");
    ensure!(!was_read(file), "{name} is one of the files that this command reads; choose another");
    Ok(())
}

/// Tells whether this command has read the file. Reading another hard link to it does not count,
/// since replacing one name leaves the other's text as it was.
fn was_read(file: &Path) -> bool {
    // A run may read thousands of files, so they are indexed by their canonical paths. The keys are
    // lowercase, since some file systems ignore case.
    static READ: Mutex<BTreeMap<String, BTreeSet<PathBuf>>> = Mutex::new(BTreeMap::new());
    let key = |path: &Path| {
        let whole = fs::canonicalize(path).ok()?;
        Some(whole.to_string_lossy().to_lowercase())
    };
    let file = real(file);
    if !file.is_file() {
        return false;
    }
    let mut read = READ.lock().unwrap();
    for path in text::take_newly_read() {
        if let Some(key) = key(&path) {
            read.entry(key).or_default().insert(path);
        }
    }
    let Some(alike) = key(&file).and_then(|key| read.get(&key)) else { return false };
    alike.iter().any(|path| is_same(path, &file))
}

fn output(file: &Path, bytes: &[u8], is_result: IsResult) -> io::Result<()> {
    if real(file).is_file() {
        let old = fs::read(real(file))?;
        if !old.is_empty() && old != bytes && !is_result(&old) {
            keep_beside(file, &old)?;
        }
    }
    replace(file, bytes)
}

/// The copy's name ends in `.kept-N`, so it is never taken for a solution or a case.
fn keep_beside(file: &Path, old: &[u8]) -> io::Result<()> {
    let mut names = (1..).map(|number| {
        let mut name = file.as_os_str().to_owned();
        name.push(format!(".kept-{number}"));
        PathBuf::from(name)
    });
    let copy = names.find(|name| name.symlink_metadata().is_err()).expect("numbers go on");
    create(&copy, old)?;
    report::note(&format!("{} had other text, which is kept as {}", shown(file), shown(&copy)));
    Ok(())
}

fn withdraw(file: &Path, is_result: IsResult) -> io::Result<()> {
    if file.is_file() && !was_read(file) && is_result(&fs::read(file)?) {
        fs::remove_file(real(file))?;
    }
    Ok(())
}

fn create(file: &Path, bytes: &[u8]) -> io::Result<()> {
    draft(file, bytes)?.persist_noclobber(file)?;
    Ok(())
}

fn append(file: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::File::options().create(true).append(true).open(file)?.write_all(bytes)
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
