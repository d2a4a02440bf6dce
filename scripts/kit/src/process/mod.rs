//! Runs a program under limits.
//!
//! Its output goes to unnamed files, not pipes. So it never waits for us, a flood costs no memory,
//! and a child that it leaves behind cannot hold us up.

mod interrupt;
#[cfg(target_os = "linux")]
mod launcher;
#[cfg(unix)]
mod procfs;
mod stack;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod usage;

pub use interrupt::{exit, on_interrupt, wait_if_ending};
pub(crate) use stack::Stacks;
pub use stack::write_stack_size;
pub(crate) use system::solution;
pub use system::{adopt_orphans, set_stack};
pub use usage::Usage;

use crate::printable::starts_a_character;
use crate::scratch::file_of;
use crate::tail::{PANIC, PANIC_WIDTH};
use anyhow::{Context, Result, ensure};
use std::env;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};
use usage::Glimpse;

/// How many runs have found the temporary folder full.
static TIMES_FULL: AtomicUsize = AtomicUsize::new(0);

/// How much of the end of stderr is kept.
const TAIL: u64 = 64 << 10;
/// A wait for a core is only reported once it is over, so a program is ended this much too late.
const GRACE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on the clock, so that sleeping counts, less the waits that other programs cause.
    pub time: Duration,
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// As far as it got. Empty if the program went past the output limit.
    pub output: Vec<u8>,
    /// The end of stderr, after a line that says how much was cut, if any was.
    pub errors: Vec<u8>,
}

impl Run {
    pub(crate) fn has_overflowed_its_stack(&self) -> bool {
        String::from_utf8_lossy(&self.errors).contains("has overflowed its stack")
    }
}

/// A run, with more of what was seen of it.
pub(crate) struct Observed {
    pub run: Run,
    pub clock: Duration,
    /// It was killed, and not by us.
    pub was_killed: bool,
}

/// The first call in the `main` of a program that judges others. From then on, nothing that it
/// starts outlives it, and a solution's memory is measured apart from its own.
pub fn take_charge() {
    #[cfg(target_os = "linux")]
    launcher::enable();
    adopt_orphans();
    interrupt::handle();
}

/// Runs `command`, whose stdin the caller has set, and ends whatever it started.
pub fn run(command: Command, limits: Limits) -> Result<Run> {
    Ok(spawn(command, limits, None)?.wait(|_| false)?.run)
}

pub(crate) struct Running {
    child: system::Child,
    limits: Limits,
    output: File,
    errors: File,
    times_full_before: usize,
}

/// Starts `command`. With a `partner` as its stdout, its waits for that one are not its time.
pub(crate) fn spawn(
    mut command: Command,
    limits: Limits,
    partner: Option<Stdio>,
) -> Result<Running> {
    interrupt::handle();
    let times_full_before = TIMES_FULL.load(Ordering::SeqCst);
    let (output, errors) = (file_of(b"")?, file_of(b"")?);
    let is_interactive = partner.is_some();
    command.stdout(partner.unwrap_or(output.try_clone()?.into())).stderr(errors.try_clone()?);
    if command.get_envs().all(|(name, _)| name != "RUST_BACKTRACE") {
        command.env("RUST_BACKTRACE", "0");
    }
    let child = system::spawn(&mut command, Some(limits.stack_mb), is_interactive)
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    Ok(Running { child, limits, output, errors, times_full_before })
}

impl Running {
    /// Waits for the end, which a broken limit or a `true` from `must_stop` brings about.
    pub fn wait(self, mut must_stop: impl FnMut(&Glimpse) -> bool + Send) -> Result<Observed> {
        let Running { child, limits, output, errors, times_full_before } = self;
        let broken_limit = |usage: &Usage, grace| {
            if size(&output) > limits.output_bytes {
                Some(Ending::OutputLimit)
            } else if usage.memory_kb > Some(limits.memory_mb << 10) {
                Some(Ending::MemoryLimit)
            } else if usage.time > limits.time + grace {
                Some(Ending::TimeLimit)
            } else {
                None
            }
        };
        let mut errors = Errors { file: errors, earlier: Vec::new(), earlier_size: 0 };
        let (mut broken, mut was_stopped) = (None, false);
        let (status, last) = child.wait(|glimpse| {
            errors.keep_short();
            broken = broken_limit(&glimpse.usage, GRACE);
            was_stopped = broken.is_some() || must_stop(glimpse);
            was_stopped
        })?;
        let ending = broken.or_else(|| broken_limit(&last.usage, Duration::ZERO));
        let ending = ending.unwrap_or(Ending::Exited(status));

        let is_too_long = ending == Ending::OutputLimit;
        let printed =
            if is_too_long { Vec::new() } else { read_end(&output, limits.output_bytes)? };
        // Another run may have filled the folder for a while. It says so before it frees any room.
        if !has_room(&output) {
            TIMES_FULL.fetch_add(1, Ordering::SeqCst);
        }
        ensure!(
            is_too_long || TIMES_FULL.load(Ordering::SeqCst) == times_full_before,
            "the temporary folder {} is full, so the output may have been cut",
            env::temp_dir().display()
        );
        Ok(Observed {
            run: Run { ending, usage: last.usage, output: printed, errors: errors.tail()? },
            clock: last.clock.max(last.usage.time),
            was_killed: !was_stopped && system::was_killed(status),
        })
    }
}

/// A program's stderr, of which only the end is kept.
struct Errors {
    file: File,
    earlier: Vec<u8>,
    earlier_size: u64,
}

impl Errors {
    fn keep_short(&mut self) {
        if size(&self.file) > 64 * TAIL {
            self.earlier_size += size(&self.file);
            self.earlier = read_end(&self.file, TAIL).unwrap_or_default();
            let _ = self.file.rewind().and(self.file.set_len(0));
        }
    }

    fn tail(self) -> io::Result<Vec<u8>> {
        let written = self.earlier_size + size(&self.file);
        let mut tail = [self.earlier, read_end(&self.file, TAIL)?].concat();
        tail.drain(..tail.len().saturating_sub(TAIL as usize));
        if written > tail.len() as u64 {
            let first_whole = tail.iter().position(|&byte| starts_a_character(byte));
            tail.drain(..first_whole.unwrap_or(0));
            let cut = written - tail.len() as u64;
            tail.splice(..0, format!("... {cut} earlier bytes cut\n").into_bytes());
            if !String::from_utf8_lossy(&tail).contains(PANIC) {
                tail.splice(..0, start_of_a_panic(&self.file)?);
            }
        }
        // A write that crosses the emptying of the file leaves a hole.
        tail.retain(|&byte| byte != 0);
        Ok(tail)
    }
}

/// The place and the first words of the last panic in a file, which may be far from its end.
fn start_of_a_panic(file: &File) -> io::Result<Vec<u8>> {
    let bytes = read_end(file, 64 * TAIL)?;
    let text = String::from_utf8_lossy(&bytes);
    let Some(panic) = text.rfind(PANIC) else { return Ok(Vec::new()) };
    let line = text[..panic].rfind('\n').map_or(0, |end| end + 1);
    Ok(format!("{:.PANIC_WIDTH$}\n", &text[line..]).into_bytes())
}

fn size(file: &File) -> u64 {
    file.metadata().map_or(0, |metadata| metadata.len())
}

/// Tells whether the file could have taken more. It writes past the end of any last block.
fn has_room(mut file: &File) -> bool {
    const MORE_THAN_A_BLOCK: usize = 8 << 10;
    file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(&[0; MORE_THAN_A_BLOCK])).is_ok()
}

/// Runs `command` with no limits and its output thrown away, as a benchmark does.
pub fn measure(mut command: Command) -> Result<Usage> {
    let started = Instant::now();
    interrupt::handle();
    let (status, last) =
        system::spawn(command.stdout(Stdio::null()), None, false)?.wait(|_| false)?;
    ensure!(status.success(), "{} ended with {status}", command.get_program().display());
    Ok(Usage { time: started.elapsed(), ..last.usage })
}

fn read_end(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(size.min(most) as usize);
    file.seek(SeekFrom::Start(size.saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
