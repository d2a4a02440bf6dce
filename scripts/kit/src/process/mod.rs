//! Runs a program under limits.
//!
//! Its output goes to unnamed files, not pipes. So it never waits for us, a flood costs no memory,
//! and a child that it leaves behind cannot hold us up.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "fallback.rs")]
mod system;

pub use system::{adopt_orphans, set_stack};

use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How much of the end of stderr is kept.
const TAIL: u64 = 16 << 10;

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on the clock, so that sleeping counts.
    pub time: Duration,
    pub memory_mb: u64,
    pub output_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// What the system reports of a finished program. `None` is what it cannot measure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub cpu: Option<Duration>,
    pub memory_kb: Option<u64>,
}

pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    /// Empty if the program went past a limit.
    pub output: Vec<u8>,
    /// The end of stderr.
    pub errors: Vec<u8>,
}

/// Runs `command`, whose stdin the caller has set, and ends whatever it started.
pub fn run(mut command: Command, limits: Limits) -> Result<Run> {
    let (output, mut errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdout(output.try_clone()?).stderr(errors.try_clone()?).env("RUST_BACKTRACE", "0");
    set_stack(&mut command, limits.memory_mb);

    let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
    let broken_limit = |time, memory_kb: Option<u64>| {
        if size(&output) > limits.output_bytes {
            Some(Ending::OutputLimit)
        } else if memory_kb > Some(limits.memory_mb << 10) {
            Some(Ending::MemoryLimit)
        } else {
            (time > limits.time).then_some(Ending::TimeLimit)
        }
    };
    let (started, mut earlier_errors, mut seen_kb) = (Instant::now(), Vec::new(), None);
    let (status, mut usage) = system::supervise(&mut command, |memory_kb| {
        if size(&errors) > 256 * TAIL {
            earlier_errors = read_end(&errors, TAIL).unwrap_or_default();
            let _ = errors.rewind().and(errors.set_len(0));
        }
        seen_kb = seen_kb.max(memory_kb);
        broken_limit(started.elapsed(), memory_kb).is_some()
    })
    .with_context(|| format!("cannot run {}", command.get_program().display()))?;

    usage.time = started.elapsed();
    usage.memory_kb = usage.memory_kb.max(seen_kb);
    let broken = broken_limit(usage.time, usage.memory_kb);
    let output = read_end(&output, if broken.is_some() { 0 } else { limits.output_bytes })?;
    let mut errors = [earlier_errors, read_end(&errors, TAIL)?].concat();
    errors.retain(|&byte| byte != 0);
    Ok(Run { ending: broken.unwrap_or(Ending::Exited(status)), usage, output, errors })
}

/// Runs `command` with no limits and its output thrown away, as a benchmark does.
pub fn measure(mut command: Command) -> Result<Usage> {
    let started = Instant::now();
    let (status, usage) = system::supervise(command.stdout(Stdio::null()), |_| false)?;
    ensure!(status.success(), "{} ended with {status}", command.get_program().display());
    Ok(Usage { time: started.elapsed(), ..usage })
}

fn read_end(mut file: &File, most: u64) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    let mut bytes = Vec::with_capacity(size.min(most) as usize);
    file.seek(SeekFrom::Start(size.saturating_sub(most)))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
