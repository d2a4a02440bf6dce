//! The main thread's stack on Windows, whose size is written in the program's own file.

use crate::scratch::Scratch;
use anyhow::{Context, Result};
use std::collections::HashMap;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Mutex;
use std::time::SystemTime;

/// A copy of each program that has been run, with the stack that it was to have.
#[derive(Default)]
pub struct Stacks(Mutex<HashMap<(PathBuf, SystemTime, u64), Scratch>>);

impl Stacks {
    /// The file to run for `program`, from any folder.
    pub fn sized(&self, program: &Path, megabytes: u64) -> Result<PathBuf> {
        if !program.exists() {
            return Ok(program.into());
        } else if !cfg!(windows) {
            return Ok(path::absolute(program)?);
        }
        let name = program.file_name().unwrap_or_default();
        let key = (program.into(), program.metadata()?.modified()?, megabytes);
        let mut copies = self.0.lock().unwrap();
        if !copies.contains_key(&key) {
            let folder = Scratch::new()?;
            fs::copy(program, folder.join(name))?;
            write_stack_size(&folder.join(name), megabytes)?;
            copies.insert(key.clone(), folder);
        }
        Ok(copies[&key].join(name))
    }
}

/// Does to a Windows program what `/STACK` does when it is linked. Any other file is left alone.
pub fn write_stack_size(program: &Path, megabytes: u64) -> Result<()> {
    let mut bytes = fs::read(program)?;
    if let Some(field) = stack_reserve(&mut bytes) {
        field.copy_from_slice(&(megabytes << 20).to_le_bytes());
        fs::write(program, bytes).with_context(|| format!("cannot write {}", program.display()))?;
    }
    Ok(())
}

/// The field `SizeOfStackReserve` of a 64-bit program, by Microsoft's "PE Format".
fn stack_reserve(file: &mut [u8]) -> Option<&mut [u8]> {
    const SIGNATURE_POINTER: usize = 0x3c;
    const OPTIONAL_HEADER: usize = 24;
    const MAGIC_64: [u8; 2] = [0x0b, 0x02];
    const STACK_RESERVE: usize = OPTIONAL_HEADER + 72;

    let pointer = file.strip_prefix(b"MZ").and(file.get(SIGNATURE_POINTER..))?.first_chunk()?;
    let start = u32::from_le_bytes(*pointer) as usize;
    let headers = file.get_mut(start..)?;
    if !headers.starts_with(b"PE\0\0") || !headers.get(OPTIONAL_HEADER..)?.starts_with(&MAGIC_64) {
        return None;
    }
    headers.get_mut(STACK_RESERVE..STACK_RESERVE + 8)
}
