//! What `/proc` tells of a running program and its descendants. Where there is none, time is the
//! clock's and memory comes from `ps`.

use super::{Glimpse, Usage};
use itertools::Itertools;
use libc::pid_t;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{fs, thread};

pub struct Meter {
    pid: pid_t,
    is_interactive: bool,
    started: Instant,
    last_look: Instant,
    /// For each thread seen so far, its time on a core and its time waiting for one.
    threads: HashMap<PathBuf, (Duration, Duration)>,
    awaiting_input: Duration,
    peak_kb: Option<u64>,
    last_shared_kb: u64,
}

impl Meter {
    pub fn start(pid: pid_t, is_interactive: bool) -> Meter {
        let now = Instant::now();
        Meter {
            pid,
            is_interactive,
            started: now,
            last_look: now,
            threads: HashMap::new(),
            awaiting_input: Duration::ZERO,
            peak_kb: kilobytes(pid, "status", "VmHWM:"),
            last_shared_kb: 0,
        }
    }

    pub fn glimpse(&mut self) -> Glimpse {
        let (now, family) = (Instant::now(), family(self.pid));
        let threads = family.iter().flat_map(|&pid| threads(pid)).collect_vec();
        threads.iter().for_each(|thread| self.note(thread));
        let awaits_input = self.is_interactive && awaits_input(&threads);
        if awaits_input {
            self.awaiting_input += now - self.last_look;
        }
        self.last_look = now;
        self.peak_kb = self.peak_kb.max(own_peak_kb(self.pid));
        if family.len() > 1 {
            // Each process gets its share of a shared page. A fork between two reads counts pages
            // twice, so a sum is believed only if the next look finds as much.
            let shares = family.iter().filter_map(|&pid| kilobytes(pid, "smaps_rollup", "Pss:"));
            let shared_kb: u64 = shares.sum();
            self.peak_kb = self.peak_kb.max(Some(shared_kb.min(self.last_shared_kb)));
            self.last_shared_kb = shared_kb;
        }
        Glimpse { usage: self.usage(now), awaits_input }
    }

    /// The totals of a program that has ended and is not yet reaped.
    pub fn finish(mut self, ended: Instant) -> Usage {
        self.note(format!("/proc/{0}/task/{0}", self.pid).as_ref());
        self.usage(ended)
    }

    fn note(&mut self, thread: &Path) {
        let text = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
        let mut times =
            text.split(' ').filter_map(|nanos| nanos.parse().ok()).map(Duration::from_nanos);
        self.threads.extend(times.next_tuple().map(|times| (thread.to_owned(), times)));
    }

    fn usage(&self, now: Instant) -> Usage {
        let cpu: Duration = self.threads.values().map(|times| times.0).sum();
        let queued: Duration = self.threads.values().map(|times| times.1).sum();
        let longest = self.threads.values().map(|times| times.0).max().unwrap_or_default();
        let own = (now - self.started).saturating_sub(queued + self.awaiting_input);
        // Threads that wait for each other's cores would otherwise stop the clock.
        Usage { time: own.max(longest).max(cpu / cores()), cpu: Some(cpu), memory_kb: self.peak_kb }
    }
}

pub fn cores() -> u32 {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *CORES as u32
}

/// Tells whether one of the threads is blocked reading stdin, and none is running.
fn awaits_input(threads: &[PathBuf]) -> bool {
    #[cfg(target_os = "linux")]
    let read = format!("{} 0x0 ", libc::SYS_read);
    #[cfg(not(target_os = "linux"))]
    let read = String::from("read");
    let calls = threads.iter().filter_map(|thread| fs::read_to_string(thread.join("syscall")).ok());
    let calls = calls.collect_vec();
    calls.iter().any(|call| call.starts_with(&read))
        && !calls.iter().any(|call| call.starts_with("running"))
}

fn threads(pid: pid_t) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|task| task.path())
}

/// The children of our main thread, which is the one that orphans are given to.
pub fn adopted() -> Vec<pid_t> {
    children(format!("/proc/{0}/task/{0}", process::id()).into())
}

fn children(thread: PathBuf) -> Vec<pid_t> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

/// A process and its descendants.
fn family(pid: pid_t) -> Vec<pid_t> {
    let (mut family, mut next) = (vec![pid], 0);
    while let Some(&parent) = family.get(next) {
        family.extend(threads(parent).flat_map(children));
        next += 1;
    }
    family
}

/// What a forked child's peak memory starts at, once we have given back what earlier cases used.
pub fn own_memory_kb() -> u64 {
    let now = || kilobytes(process::id() as pid_t, "status", "RssAnon:").unwrap_or(0);
    if let small @ ..3072 = now() {
        return small;
    }
    // SAFETY: no pointers.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
    now()
}

fn own_peak_kb(pid: pid_t) -> Option<u64> {
    if cfg!(target_os = "linux") {
        return kilobytes(pid, "status", "VmHWM:");
    }
    let ps = Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output().ok()?;
    str::from_utf8(&ps.stdout).ok()?.trim().parse().ok()
}

fn kilobytes(pid: pid_t, file: &str, key: &str) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    text.split_once(key)?.1.split_whitespace().next()?.parse().ok()
}
