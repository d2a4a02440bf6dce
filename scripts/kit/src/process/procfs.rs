//! What `/proc` tells of a running program and its descendants. Where there is none, time is the
//! clock's and memory comes from `ps`.

use super::usage::{Glimpse, Usage};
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
    threads: HashMap<PathBuf, ThreadTimes>,
    awaiting_partner: Duration,
    peak_kb: Option<u64>,
    stack_kb: Option<u64>,
    last_shared_kb: u64,
}

#[derive(Clone, Copy)]
struct ThreadTimes {
    on_a_core: Duration,
    waiting_for_one: Duration,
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
            awaiting_partner: Duration::ZERO,
            peak_kb: None,
            stack_kb: None,
            last_shared_kb: 0,
        }
    }

    pub fn glimpse(&mut self) -> Glimpse {
        let (now, family) = (Instant::now(), family(self.pid));
        let threads = family.iter().flat_map(|&pid| threads(pid)).collect_vec();
        threads.iter().for_each(|thread| self.note(thread));
        let awaits_partner = self.is_interactive && awaits_partner(&threads);
        if awaits_partner {
            self.awaiting_partner += now - self.last_look;
        }
        self.last_look = now;
        let (peak_kb, stack_kb) = own_peak_and_stack_kb(self.pid);
        self.peak_kb = self.peak_kb.max(peak_kb);
        self.stack_kb = self.stack_kb.max(stack_kb);
        if family.len() > 1 {
            // Each process gets its share of a shared page. A fork between two reads counts pages
            // twice, so a sum is believed only if the next look finds as much.
            let shares = family.iter().filter_map(|&pid| kilobytes(pid, "smaps_rollup", "Pss:"));
            let shared_kb: u64 = shares.sum();
            self.peak_kb = self.peak_kb.max(Some(shared_kb.min(self.last_shared_kb)));
            self.last_shared_kb = shared_kb;
        }
        Glimpse { awaits_partner, ..self.at(now) }
    }

    /// The totals of a program that has ended and is not yet reaped.
    pub fn finish(mut self, ended: Instant) -> Glimpse {
        self.note(format!("/proc/{0}/task/{0}", self.pid).as_ref());
        self.at(ended)
    }

    fn note(&mut self, thread: &Path) {
        let text = fs::read_to_string(thread.join("schedstat")).unwrap_or_default();
        let mut times =
            text.split(' ').filter_map(|nanos| nanos.parse().ok()).map(Duration::from_nanos);
        if let Some((on_a_core, waiting_for_one)) = times.next_tuple() {
            self.threads.insert(thread.to_owned(), ThreadTimes { on_a_core, waiting_for_one });
        }
    }

    fn at(&self, now: Instant) -> Glimpse {
        let clock = (now - self.started).saturating_sub(self.awaiting_partner);
        let cpu: Duration = self.threads.values().map(|thread| thread.on_a_core).sum();
        let (mut held_up, mut longest) = (Duration::ZERO, Duration::ZERO);
        for thread in self.threads.values() {
            // While a thread waits because of its own program, the other threads fill every core.
            // What is left of its wait is the doing of other programs.
            let own_doing = (cpu - thread.on_a_core) / cores();
            held_up = held_up.max(thread.waiting_for_one.saturating_sub(own_doing));
            longest = longest.max(thread.on_a_core);
        }
        let time = clock.saturating_sub(held_up).max(longest).max(cpu / cores());
        let (memory_kb, stack_kb) = (self.peak_kb, self.stack_kb);
        let usage = Usage { time, cpu: Some(cpu), memory_kb, stack_kb, unseen_kb: 0 };
        Glimpse { usage, clock, awaits_partner: false }
    }
}

pub fn cores() -> u32 {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    *CORES as u32
}

#[derive(PartialEq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code))]
enum Doing {
    /// Blocked on stdin or stdout.
    AwaitingPartner,
    /// Blocked, with no time limit, until another thread or process of its own does something.
    AwaitingItsOwn,
    /// Running or sleeping.
    SomethingElse,
}

/// Tells whether nothing can happen in these threads until the other side reads or writes.
fn awaits_partner(threads: &[PathBuf]) -> bool {
    let calls = threads.iter().filter_map(|thread| fs::read_to_string(thread.join("syscall")).ok());
    let doings = calls.map(|call| doing(&call)).collect_vec();
    doings.contains(&Doing::AwaitingPartner) && !doings.contains(&Doing::SomethingElse)
}

/// `call` is a system call's number and its arguments, or `running`.
#[cfg(target_os = "linux")]
fn doing(call: &str) -> Doing {
    let words = call.split(' ').collect_vec();
    let (Ok(number), [_, first, _, _, fourth, ..]) = (words[0].parse(), &words[..]) else {
        return Doing::SomethingElse;
    };
    match number {
        libc::SYS_read | libc::SYS_readv if *first == "0x0" => Doing::AwaitingPartner,
        libc::SYS_write | libc::SYS_writev if *first == "0x1" => Doing::AwaitingPartner,
        // The fourth argument points to the time limit.
        libc::SYS_futex if *fourth == "0x0" => Doing::AwaitingItsOwn,
        libc::SYS_read | libc::SYS_wait4 | libc::SYS_waitid => Doing::AwaitingItsOwn,
        _ => Doing::SomethingElse,
    }
}

#[cfg(not(target_os = "linux"))]
fn doing(_: &str) -> Doing {
    Doing::SomethingElse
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

/// Its state has to say so: a process gives up its memory a little before it ends.
fn has_ended(pid: pid_t) -> bool {
    let Ok(stat) = fs::read(format!("/proc/{pid}/stat")) else { return true };
    // The state follows the program's name, which is in brackets and may hold any byte.
    let after_name = stat.rsplit(|&byte| byte == b')').next().unwrap_or_default();
    after_name.starts_with(b" Z")
}

/// Every process below this one that has not ended.
pub fn live_descendants() -> Vec<pid_t> {
    let us = process::id() as pid_t;
    if cfg!(target_os = "linux") {
        return family(us).into_iter().filter(|&pid| pid != us && !has_ended(pid)).collect();
    }
    let Ok(ps) = Command::new("ps").args(["-A", "-o", "pid=,ppid=,state=,comm="]).output() else {
        return Vec::new();
    };
    let mut children: HashMap<pid_t, Vec<pid_t>> = HashMap::new();
    for line in String::from_utf8_lossy(&ps.stdout).lines() {
        if let Some((pid, parent, state, name)) = line.split_whitespace().next_tuple()
            && let (Ok(pid), Ok(parent)) = (pid.parse(), parent.parse())
            && !state.starts_with('Z')
            && name != "ps"
        {
            children.entry(parent).or_default().push(pid);
        }
    }
    let (mut found, mut waiting) = (Vec::new(), vec![us]);
    while let Some(parent) = waiting.pop() {
        let below = children.remove(&parent).unwrap_or_default();
        found.extend(&below);
        waiting.extend(below);
    }
    found
}

/// The most that the peak memory of a child that we have just forked can have started at.
#[cfg(target_os = "linux")]
pub fn own_memory_kb() -> u64 {
    let own = |key| kilobytes(process::id() as pid_t, "status", key).unwrap_or(0);
    // Another thread may have freed any amount since the fork, so then only our peak is a bound.
    let has_other_work = std::thread::current().name() != Some("main");
    if has_other_work { own("VmHWM:").saturating_sub(own("RssFile:")) } else { own("RssAnon:") }
}

fn own_peak_and_stack_kb(pid: pid_t) -> (Option<u64>, Option<u64>) {
    if !cfg!(target_os = "linux") {
        return (resident_kb_by_ps(pid), None);
    }
    let status = fs::read_to_string(format!("/proc/{pid}/status")).unwrap_or_default();
    (number_after("VmHWM:", &status), number_after("VmStk:", &status))
}

fn resident_kb_by_ps(pid: pid_t) -> Option<u64> {
    let ps = Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output().ok()?;
    str::from_utf8(&ps.stdout).ok()?.trim().parse().ok()
}

fn kilobytes(pid: pid_t, file: &str, key: &str) -> Option<u64> {
    number_after(key, &fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?)
}

fn number_after(key: &str, text: &str) -> Option<u64> {
    text.split_once(key)?.1.split_whitespace().next()?.parse().ok()
}
