//! The limits of a generator, a brute force or a validator, and what its ending means.

use crate::printable::excerpt;
use crate::process::{Ending, Limits, Run};
use anyhow::{Result, bail};
use std::time::Duration;

/// The limits past which a generator or a brute force counts as stuck.
pub fn helper_limits(time_limit: Duration) -> Limits {
    let time = (5 * time_limit).max(Duration::from_secs(10));
    Limits { time, memory_mb: 4096, stack_mb: 4096, output_bytes: 256 << 20 }
}

/// What a generator or a brute force printed. An error names it as `who`.
pub fn output_of(who: &str, run: Run) -> Result<String> {
    let said =
        if run.errors.is_empty() { String::new() } else { excerpt("\nstderr", &run.errors, 20) };
    match run.ending {
        Ending::Exited(status) if status.success() => {
            Ok(String::from_utf8_lossy(&run.output).into())
        }
        Ending::Exited(status) => bail!("{who} crashed, {status}{said}"),
        Ending::TimeLimit => {
            bail!("{who} is stuck: it was still running after {:.0?}{said}", run.usage.time)
        }
        Ending::MemoryLimit => bail!("{who} went past 4 GB of memory{said}"),
        Ending::OutputLimit => bail!("{who} printed more than 256 MB{said}"),
    }
}
