//! Windows, with std alone: time and output are limited. Memory is not measured, the stack is the
//! linker's, and only the program itself is ended, not its children.

use super::{Glimpse, Usage};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{io, thread};

/// Has no effect here.
pub fn adopt_orphans() {}

/// Has no effect here.
pub fn set_stack(_: &mut Command, _megabytes: u64) {}

pub struct Child(std::process::Child, Instant);

pub fn spawn(command: &mut Command, _is_interactive: bool) -> io::Result<Child> {
    Ok(Child(command.spawn()?, Instant::now()))
}

impl Child {
    pub fn wait(
        mut self,
        mut must_stop: impl FnMut(&Glimpse) -> bool,
    ) -> io::Result<(ExitStatus, Usage)> {
        loop {
            let usage = Usage { time: self.1.elapsed(), ..Usage::default() };
            if let Some(status) = self.0.try_wait()? {
                return Ok((status, usage));
            }
            if must_stop(&Glimpse { usage, awaits_input: false }) {
                self.0.kill()?;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}
