//! Windows, with std alone: time and output are limited. Memory is not measured, the stack is the
//! linker's, and only the program itself is ended, not its children.

use super::Usage;
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

/// Has no effect here.
pub fn adopt_orphans() {}

/// Has no effect here.
pub fn set_stack(_: &mut Command, _megabytes: u64) {}

pub fn supervise(
    command: &mut Command,
    mut must_stop: impl FnMut(Option<u64>) -> bool,
) -> io::Result<(ExitStatus, Usage)> {
    let mut child = command.spawn()?;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok((status, Usage::default()));
        }
        if must_stop(None) {
            child.kill()?;
        }
        thread::sleep(Duration::from_millis(1));
    }
}
