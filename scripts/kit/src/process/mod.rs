//! Runs a program under limits.
//!
//! Its output goes to unnamed files, not pipes. So it never waits for us, a flood costs no memory,
//! and a child that it leaves behind cannot hold us up.

#[cfg(unix)]
mod procfs;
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
const TAIL: u64 = 64 << 10;
/// A wait for a core is only reported once it is over, so a program is ended this much too late.
const GRACE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Limits {
    /// Time on the clock, so that sleeping counts, less the time spent waiting for a core.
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
    /// The end of stderr, after a line that says how much was cut, if any was.
    pub errors: Vec<u8>,
}

/// A running program at one moment.
pub(crate) struct Glimpse {
    pub usage: Usage,
    /// Whether it can do nothing until something comes on stdin.
    pub awaits_input: bool,
}

/// Runs `command`, whose stdin the caller has set, and ends whatever it started.
pub fn run(command: Command, limits: Limits) -> Result<Run> {
    spawn(command, limits, None)?.wait(|_| false)
}

pub(crate) struct Running {
    child: system::Child,
    limits: Limits,
    output: File,
    errors: File,
}

/// Starts `command`. With a `partner` as its stdout, its waits for input are not its time.
pub(crate) fn spawn(
    mut command: Command,
    limits: Limits,
    partner: Option<Stdio>,
) -> Result<Running> {
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let is_interactive = partner.is_some();
    command.stdout(partner.unwrap_or(output.try_clone()?.into())).stderr(errors.try_clone()?);
    if command.get_envs().all(|(name, _)| name != "RUST_BACKTRACE") {
        command.env("RUST_BACKTRACE", "0");
    }
    set_stack(&mut command, limits.memory_mb);
    let child = system::spawn(&mut command, is_interactive)
        .with_context(|| format!("cannot run {}", command.get_program().display()))?;
    Ok(Running { child, limits, output, errors })
}

impl Running {
    /// Waits for the end, which a broken limit or a `true` from `must_stop` brings about.
    pub fn wait(self, mut must_stop: impl FnMut(&Glimpse) -> bool + Send) -> Result<Run> {
        let Running { child, limits, output, mut errors } = self;
        let size = |file: &File| file.metadata().map_or(0, |metadata| metadata.len());
        let broken_limit = |usage: &Usage, grace| {
            if size(&output) > limits.output_bytes {
                Some(Ending::OutputLimit)
            } else if usage.memory_kb > Some(limits.memory_mb << 10) {
                Some(Ending::MemoryLimit)
            } else {
                (usage.time.saturating_sub(grace) > limits.time).then_some(Ending::TimeLimit)
            }
        };
        let (mut broken, mut earlier_errors, mut earlier_size) = (None, Vec::new(), 0);
        let (status, usage) = child.wait(|glimpse| {
            if size(&errors) > 64 * TAIL {
                earlier_size += size(&errors);
                earlier_errors = read_end(&errors, TAIL).unwrap_or_default();
                let _ = errors.rewind().and(errors.set_len(0));
            }
            broken = broken_limit(&glimpse.usage, GRACE);
            broken.is_some() || must_stop(glimpse)
        })?;
        let broken = broken.or_else(|| broken_limit(&usage, Duration::ZERO));
        let output = read_end(&output, if broken.is_some() { 0 } else { limits.output_bytes })?;
        let written = earlier_size + size(&errors);
        let mut errors = [earlier_errors, read_end(&errors, TAIL)?].concat();
        errors.drain(..errors.len().saturating_sub(TAIL as usize));
        if let cut @ 1.. = written.saturating_sub(errors.len() as u64) {
            errors.splice(..0, format!("... {cut} earlier bytes cut\n").into_bytes());
        }
        errors.retain(|&byte| byte != 0);
        Ok(Run { ending: broken.unwrap_or(Ending::Exited(status)), usage, output, errors })
    }
}

/// Runs `command` with no limits and its output thrown away, as a benchmark does.
pub fn measure(mut command: Command) -> Result<Usage> {
    let started = Instant::now();
    let (status, usage) = system::spawn(command.stdout(Stdio::null()), false)?.wait(|_| false)?;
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
